package io.spindle.sql.exchange;

import java.nio.ByteBuffer;

/**
 * The size in memory of what one map task wrote for each partition, to within 1%. Unlike the stored
 * sizes, these do not show where the task spilled, so the next stage is always divided alike.
 *
 * @param sizes the upper halves of floats
 */
record PartitionSizes(char[] sizes) {
  static PartitionSizes of(long[] bytes) {
    char[] sizes = new char[bytes.length];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = (char) ((Float.floatToIntBits((float) bytes[i]) + 0x8000) >>> 16);
    }
    return new PartitionSizes(sizes);
  }

  long of(int partition) {
    return (long) Float.intBitsToFloat(sizes[partition] << 16);
  }

  int encodedLength() {
    return Character.BYTES * sizes.length;
  }

  void write(ByteBuffer out) {
    for (char size : sizes) {
      out.putChar(size);
    }
  }

  static PartitionSizes read(ByteBuffer in, int partitionCount) {
    char[] sizes = new char[partitionCount];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = in.getChar();
    }
    return new PartitionSizes(sizes);
  }
}
