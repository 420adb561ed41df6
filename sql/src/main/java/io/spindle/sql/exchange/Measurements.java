package io.spindle.sql.exchange;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * What a map task, or a whole stage, saw of the rows that it wrote.
 *
 * @param bytes their size in memory
 * @param extremes the least and then the greatest value of each watched column
 */
record Measurements(long rows, long bytes, long[] extremes) {
  static Measurements none(int watched) {
    long[] extremes = new long[2 * watched];
    Arrays.setAll(extremes, i -> i % 2 == 0 ? Long.MAX_VALUE : Long.MIN_VALUE);
    return new Measurements(0, 0, extremes);
  }

  static Measurements of(Batch batch, int[] watched) {
    long[] extremes = new long[2 * watched.length];
    for (int i = 0; i < watched.length; i++) {
      FixedVector column = batch.column(watched[i]).asFixed();
      long min = Long.MAX_VALUE;
      long max = Long.MIN_VALUE;
      for (int row = 0; row < column.size(); row++) {
        if (!column.isNull(row)) {
          min = Math.min(min, column.get(row));
          max = Math.max(max, column.get(row));
        }
      }
      extremes[2 * i] = min;
      extremes[2 * i + 1] = max;
    }
    return new Measurements(batch.size(), batch.bytes(), extremes);
  }

  Measurements plus(Measurements other) {
    long[] both = new long[extremes.length];
    Arrays.setAll(
        both,
        i ->
            i % 2 == 0
                ? Math.min(extremes[i], other.extremes[i])
                : Math.max(extremes[i], other.extremes[i]));
    return new Measurements(rows + other.rows, bytes + other.bytes, both);
  }

  int encodedLength() {
    return Long.BYTES * (2 + extremes.length);
  }

  void write(ByteBuffer out) {
    out.asLongBuffer().put(rows).put(bytes).put(extremes);
  }

  static Measurements read(ByteBuffer in) {
    long[] all = new long[in.remaining() / Long.BYTES];
    in.asLongBuffer().get(all);
    return new Measurements(all[0], all[1], Arrays.copyOfRange(all, 2, all.length));
  }
}
