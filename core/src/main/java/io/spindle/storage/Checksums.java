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
    /** The checksum file is fetched in pages, which stay, since columns are read in turn. */
    private static final int PAGE = 8 << 10;

    private static final int PAGES = 64;

    /**
     * Up to this size, copying a read costs less than further calls for its first and last chunk.
     */
    private static final int SMALL_READ = 32 << 10;

    private final Path file;
    private final FileInput data;
    private final long length;
    private final FileInput sums;
    private final long sumsLength;
    private final CRC32 crc = new CRC32();
    private int chunk;
    private final @Nullable Page[] pages = new Page[PAGES];
    private byte[] scratch = {};

    private record Page(long number, ByteBuffer bytes) {}

    Input(Path file, FileInput data, long length, FileInput sums, long sumsLength) {
      this.file = file;
      this.data = data;
      this.length = length;
      this.sums = sums;
      this.sumsLength = sumsLength;
    }

    private void readHeader() {
      int size = sumsLength < HEADER || intAt(0) != MARK ? 0 : intAt(Integer.BYTES);
      if (size <= 0 || sumsLength != HEADER + (length + size - 1) / size * Integer.BYTES) {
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
      long first = roundUp(position);
      long last = end == length ? end : end - end % chunk;
      if (first >= last || (count <= SMALL_READ && (first != position || last != end))) {
        readThroughScratch(position, target, offset, count);
        return;
      }
      readThroughScratch(position, target, offset, (int) (first - position));
      readChunks(first, target, offset + (int) (first - position), (int) (last - first));
      readThroughScratch(last, target, offset + (int) (last - position), (int) (end - last));
    }

    private long roundUp(long position) {
      return Math.min(length, (position + chunk - 1) / chunk * chunk);
    }

    private void readThroughScratch(long position, byte[] target, int offset, int count) {
      if (count > 0) {
        long start = position - position % chunk;
        int size = (int) (roundUp(position + count) - start);
        if (scratch.length < size) {
          scratch = new byte[size];
        }
        readChunks(start, scratch, 0, size);
        System.arraycopy(scratch, (int) (position - start), target, offset, count);
      }
    }

    private void readChunks(long start, byte[] target, int offset, int count) {
      data.read(start, target, offset, count);
      long index = start / chunk;
      for (long done = 0; done < count; done += chunk) {
        crc.reset();
        crc.update(target, offset + (int) done, (int) Math.min(chunk, count - done));
        if ((int) crc.getValue() != intAt(HEADER + index++ * Integer.BYTES)) {
          throw mismatch("The bytes at " + (start + done) + " do not match");
        }
      }
    }

    private int intAt(long position) {
      long number = position / PAGE;
      int slot = (int) (number % PAGES);
      Page page = pages[slot];
      if (page == null || page.number != number) {
        int size = (int) Math.min(PAGE, sumsLength - number * PAGE);
        page = new Page(number, ByteBuffer.wrap(sums.read(number * PAGE, size)));
        pages[slot] = page;
      }
      return page.bytes.getInt((int) (position % PAGE));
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
