package io.spindle.storage;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's checksums of local files: {@code .NAME.crc} holds a mark, the size of a chunk, and the
 * CRC-32 of each chunk. Hadoop's own classes would add half a second to a small query's start.
 */
final class Checksums {
  private static final int MARK = 'c' << 24 | 'r' << 16 | 'c' << 8;
  private static final int HEADER = 2 * Integer.BYTES;
  private static final int CHUNK = 512;

  private Checksums() {}

  static Path beside(Path file) {
    return file.resolveSibling("." + file.getFileName() + ".crc");
  }

  static boolean isChecksumFile(String name) {
    return name.startsWith(".") && name.endsWith(".crc");
  }

  /** Writes the checksums of what passes through it. An empty file gets none. */
  static final class Output extends OutputStream {
    private final OutputStream data;
    private final Path file;
    private final CRC32 crc = new CRC32();
    private @Nullable DataOutputStream sums;
    private int inChunk;

    Output(OutputStream data, Path file) {
      this.data = data;
      this.file = file;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      data.write(bytes, offset, length);
      for (int done = 0, step; done < length; done += step) {
        step = Math.min(length - done, CHUNK - inChunk);
        crc.update(bytes, offset + done, step);
        inChunk += step;
        if (inChunk == CHUNK) {
          endChunk();
        }
      }
    }

    private void endChunk() throws IOException {
      if (sums == null) {
        sums = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(beside(file))));
        sums.writeInt(MARK);
        sums.writeInt(CHUNK);
      }
      sums.writeInt((int) crc.getValue());
      crc.reset();
      inChunk = 0;
    }

    @Override
    public void close() throws IOException {
      try (data) {
        if (inChunk > 0) {
          endChunk();
        }
      } finally {
        if (sums != null) {
          sums.close();
        }
      }
    }
  }

  /** Verifies every chunk that a read touches. */
  static final class Input implements FileInput {
    /** The checksums of this many chunks are fetched at a time, at least. */
    private static final int SUMS_AT_ONCE = 1024;

    private final Path file;
    private final FileInput data;
    private final long length;
    private final FileInput sums;
    private final long sumsLength;
    private final CRC32 crc = new CRC32();
    private int chunk;
    private byte[] partial = {};
    private long partialStart = -1;
    private ByteBuffer fetched = ByteBuffer.allocate(0);
    private long firstFetched;

    Input(Path file, FileInput data, long length, FileInput sums, long sumsLength) {
      this.file = file;
      this.data = data;
      this.length = length;
      this.sums = sums;
      this.sumsLength = sumsLength;
    }

    private void readHeader() {
      ByteBuffer header =
          ByteBuffer.wrap(sumsLength < HEADER ? new byte[HEADER] : sums.read(0, HEADER));
      int size = header.getInt(Integer.BYTES);
      if (header.getInt(0) != MARK
          || size <= 0
          || sumsLength != HEADER + (length + size - 1) / size * Integer.BYTES) {
        throw mismatch("Its length does not match");
      }
      chunk = size;
    }

    @Override
    public void read(long position, byte[] target, int offset, int count) {
      if (chunk == 0) {
        readHeader();
      }
      long end = position + count;
      if (position < 0 || end > length) {
        // Damaged metadata, which is reported as for any file.
        data.read(position, target, offset, count);
        return;
      }
      for (long at = position; at < end; ) {
        int into = offset + (int) (at - position);
        int whole = (int) (end == length ? end - at : (end - at) / chunk * chunk);
        if (at % chunk == 0 && whole > 0) {
          readChunks(at, target, into, whole);
          at += whole;
        } else {
          loadPartial(at - at % chunk);
          int step = (int) (Math.min(end, partialStart + partial.length) - at);
          System.arraycopy(partial, (int) (at - partialStart), target, into, step);
          at += step;
        }
      }
    }

    /** The chunk stays, since the next read often starts where this one ends. */
    private void loadPartial(long start) {
      if (start != partialStart) {
        byte[] bytes = new byte[(int) Math.min(chunk, length - start)];
        readChunks(start, bytes, 0, bytes.length);
        partial = bytes;
        partialStart = start;
      }
    }

    private void readChunks(long start, byte[] target, int offset, int count) {
      data.read(start, target, offset, count);
      long index = start / chunk;
      for (long done = 0; done < count; done += chunk) {
        crc.reset();
        crc.update(target, offset + (int) done, (int) Math.min(chunk, count - done));
        if ((int) crc.getValue() != sumOf(index++)) {
          throw mismatch("The bytes at " + (start + done) + " do not match");
        }
      }
    }

    private int sumOf(long index) {
      if (index < firstFetched || index >= firstFetched + fetched.limit() / Integer.BYTES) {
        long from = HEADER + index * Integer.BYTES;
        fetched =
            ByteBuffer.wrap(
                sums.read(from, (int) Math.min(sumsLength - from, SUMS_AT_ONCE * Integer.BYTES)));
        firstFetched = index;
      }
      return fetched.getInt((int) (index - firstFetched) * Integer.BYTES);
    }

    private SpindleException mismatch(String what) {
      return new SpindleException(
          ErrorCode.CORRUPT_DATA,
          "%s the checksum file %s. If the file was changed on purpose, delete that one."
              .formatted(what, beside(file)));
    }

    @Override
    public int cheapReadBytes() {
      return data.cheapReadBytes();
    }

    @Override
    public void close() {
      try (sums) {
        data.close();
      }
    }
  }
}
