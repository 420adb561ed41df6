package io.spindle.codec;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sequence of encoded records of any total size, in chunks that each hold whole records. */
public record EncodedRecords(List<byte[]> chunks) {
  private static final int CHUNK_SIZE = 256 << 10;

  public static EncodedRecords of(Iterable<?> records, RecordCodec codec) {
    Builder builder = new Builder(codec);
    records.forEach(builder::add);
    return builder.build();
  }

  public long byteCount() {
    long count = 0;
    for (byte[] chunk : chunks) {
      count += chunk.length;
    }
    return count;
  }

  public <T> Iterator<T> decode(RecordCodec codec) {
    return new RecordIterator<>(Frames.of(chunks), codec);
  }

  /** Encodes records as they come, so their objects may be reused afterwards. */
  public static final class Builder {
    private final RecordCodec codec;
    private final List<byte[]> chunks = new ArrayList<>();
    private final ByteWriter open = new ByteWriter(32);
    private long sealedBytes;

    public Builder(RecordCodec codec) {
      this.codec = codec;
    }

    public void add(@Nullable Object record) {
      codec.write(record, open);
      if (open.position() >= CHUNK_SIZE) {
        seal();
      }
    }

    public long byteCount() {
      return sealedBytes + open.position();
    }

    public EncodedRecords build() {
      if (open.position() > 0) {
        seal();
      }
      return new EncodedRecords(chunks);
    }

    private void seal() {
      chunks.add(open.toByteArray());
      sealedBytes += open.position();
      open.position(0);
    }
  }
}
