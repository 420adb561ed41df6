package io.spindle.spill;

import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import net.jpountz.lz4.LZ4Factory;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link FrameWriter} wrote. A frame is handed out only once its checksum holds;
 * otherwise the failure is {@link ErrorCode#CORRUPT_DATA}.
 */
public final class FrameReader implements Frames {
  private static final byte[] NOTHING = {};

  private final Chunks source;
  private final Object name;
  private final CRC32C checksum = new CRC32C();
  private byte[] chunk = NOTHING;
  private int position;

  /**
   * @param name says in errors what was being read
   */
  public FrameReader(Chunks source, Object name) {
    this.source = source;
    this.name = name;
  }

  /** The frames that fill an array. */
  public static FrameReader of(byte[] frames, Object name) {
    FrameReader reader = new FrameReader(() -> null, name);
    reader.chunk = frames;
    return reader;
  }

  @Override
  public @Nullable ByteReader next() {
    try {
      while (position == chunk.length) {
        if (!advance()) {
          return null;
        }
      }
      ByteReader header = take(FrameWriter.HEADER_SIZE);
      checksum.reset();
      checksum.update(header.array(), header.position() + 4, 8);
      int expected = header.readInt();
      int storedLength = header.readInt();
      int rawLength = header.readInt();
      if (storedLength <= 0 || storedLength > rawLength) {
        throw corrupt("a frame has an impossible length");
      }
      ByteReader stored = take(storedLength);
      checksum.update(stored.array(), stored.position(), storedLength);
      if ((int) checksum.getValue() != expected) {
        throw corrupt("a checksum does not match");
      }
      return storedLength == rawLength ? stored : decompress(stored, storedLength, rawLength);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ByteReader decompress(ByteReader stored, int storedLength, int rawLength) {
    byte[] raw = new byte[rawLength];
    LZ4Factory.fastestInstance()
        .safeDecompressor()
        .decompress(stored.array(), stored.position(), storedLength, raw, 0);
    return new ByteReader(raw);
  }

  private ByteReader take(int length) throws IOException {
    if (length <= chunk.length - position) {
      position += length;
      return new ByteReader(chunk, position - length, position);
    }
    // Gathered first, because a damaged length must not be trusted with an allocation.
    List<ByteBuffer> parts = new ArrayList<>();
    for (int missing = length; missing > 0; ) {
      if (position == chunk.length && !advance()) {
        throw corrupt("it ends in the middle of a frame");
      }
      int count = Math.min(missing, chunk.length - position);
      parts.add(ByteBuffer.wrap(chunk, position, count));
      position += count;
      missing -= count;
    }
    ByteBuffer joined = ByteBuffer.allocate(length);
    parts.forEach(joined::put);
    return new ByteReader(joined.array());
  }

  private boolean advance() throws IOException {
    byte[] next = source.next();
    chunk = next == null ? NOTHING : next;
    position = 0;
    return next != null;
  }

  private SpindleException corrupt(String symptom) {
    return new SpindleException(
        ErrorCode.CORRUPT_DATA, "%s is damaged: %s.".formatted(name, symptom));
  }
}
