package io.spindle.spill;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Frames;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.zip.CRC32C;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Factory;

/**
 * Writes frames: a CRC-32C, the stored length and the raw length, four bytes each, then the stored
 * bytes, which are LZ4 if the lengths differ. The checksum covers all that follows it. Frames stand
 * alone, so files of them can be cut and joined between frames.
 */
public final class FrameWriter implements Closeable {
  public static final Setting<Boolean> COMPRESS =
      Setting.flag("spark.shuffle.compress")
          .doc(
              "Whether shuffle output and spills are compressed with LZ4 where that makes them a quarter smaller.")
          .defaultValue("true");

  /** A frame of this size stays in the processor's cache from decompression to decoding. */
  public static final int FRAME_SIZE = 64 << 10;

  static final int HEADER_SIZE = 12;

  private static final int MIN_COMPRESSED_SIZE = 1 << 10;
  private static final int MAX_COMPRESSED_SIZE = 1 << 30;
  private static final int FRAMES_SKIPPED_AFTER_POOR_RATIO = 31;
  private static final int WRITE_SIZE = 256 << 10;

  private final OutputStream target;
  private final boolean compress;
  private final ByteWriter staged = new ByteWriter(256);
  private final ByteWriter records = new ByteWriter(64);
  private final CRC32C checksum = new CRC32C();
  private long flushed;
  private int framesToSkip;

  public FrameWriter(OutputStream target, Settings settings) {
    this.target = target;
    this.compress = settings.get(COMPRESS);
  }

  /** Where to encode the next record; call {@link #endRecord} after it. */
  public ByteWriter records() {
    return records;
  }

  public void endRecord() {
    if (records.position() >= FRAME_SIZE) {
      endFrame();
    }
  }

  /** Encodes and writes every remaining record. */
  public void writeAll(Iterator<?> remaining, RecordCodec codec) {
    while (remaining.hasNext()) {
      codec.write(remaining.next(), records);
      endRecord();
    }
  }

  /** Writes every remaining frame. No frame may be open. */
  public void writeAll(Frames frames) {
    for (ByteReader frame = frames.next(); frame != null; frame = frames.next()) {
      writeFrame(frame.array(), frame.position(), frame.limit() - frame.position());
    }
  }

  /** Ends the open frame, if any, and returns the number of bytes written so far. */
  public long endFrame() {
    writeFrame(records.array(), 0, records.position());
    records.position(0);
    return flushed + staged.position();
  }

  /** Writes whole records as one frame. No frame may be open. */
  public void writeFrame(byte[] raw, int from, int length) {
    if (length == 0) {
      return;
    }
    int start = staged.position();
    staged.reserve(HEADER_SIZE);
    staged.position(start + HEADER_SIZE);
    if (!tryCompress(raw, from, length)) {
      staged.write(raw, from, length);
    }
    byte[] frame = staged.array();
    RawMemory.putInt(frame, start + 4, staged.position() - start - HEADER_SIZE);
    RawMemory.putInt(frame, start + 8, length);
    checksum.reset();
    checksum.update(frame, start + 4, staged.position() - start - 4);
    RawMemory.putInt(frame, start, (int) checksum.getValue());
    flushIfFull();
  }

  /** Appends bytes that another FrameWriter wrote. No frame may be open. */
  void writeStored(byte[] stored) {
    staged.write(stored, 0, stored.length);
    flushIfFull();
  }

  private boolean tryCompress(byte[] raw, int from, int length) {
    if (!compress || length < MIN_COMPRESSED_SIZE || length > MAX_COMPRESSED_SIZE) {
      return false;
    }
    if (framesToSkip > 0) {
      framesToSkip--;
      return false;
    }
    LZ4Compressor lz4 = LZ4Factory.fastestInstance().fastCompressor();
    int bound = lz4.maxCompressedLength(length);
    int size = lz4.compress(raw, from, length, staged.reserve(bound), staged.position(), bound);
    if (size > length - length / 4) {
      // Compressing costs more than all the rest of a shuffle write, so it has to earn its keep.
      framesToSkip = FRAMES_SKIPPED_AFTER_POOR_RATIO;
      return false;
    }
    staged.position(staged.position() + size);
    return true;
  }

  private void flushIfFull() {
    if (staged.position() >= WRITE_SIZE / 2) {
      flushStaged();
    }
  }

  private void flushStaged() {
    try {
      // In slices, because the JDK copies each write to native memory, which the container must pay
      // for.
      for (int from = 0; from < staged.position(); ) {
        int length = Math.min(WRITE_SIZE, staged.position() - from);
        target.write(staged.array(), from, length);
        from += length;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    flushed += staged.position();
    staged.position(0);
  }

  /** Ends the open frame, hands everything to the target and returns the total. */
  public long flush() {
    endFrame();
    flushStaged();
    return flushed;
  }

  @Override
  public void close() throws IOException {
    try (target) {
      flush();
    }
  }
}
