package io.spindle.spill;

import io.spindle.codec.Frames;
import io.spindle.task.ExecutorServices;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A scratch file of frames that is appended to and read by range. Reading is thread-safe. */
public final class SpillFile implements AutoCloseable {
  private static final int READ_SIZE = 2 * FrameWriter.FRAME_SIZE;

  private final Path path;
  private final FrameWriter writer;
  private final OutputStream output;
  private final RandomAccessFile input;
  private long length;

  public SpillFile(ExecutorServices executor) {
    path = executor.newScratchFile();
    try {
      output = new FileOutputStream(path.toFile());
      input = new RandomAccessFile(path.toFile(), "r");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    writer = new FrameWriter(output, executor.settings());
  }

  public FrameWriter writer() {
    return writer;
  }

  /** Makes what was written readable, counts it as spilled, and returns the file's length. */
  public long flush(Metrics metrics) {
    long before = length;
    length = writer.flush();
    metrics.add(Metric.SPILLED_BYTES, length - before);
    return length;
  }

  public Frames read(long from, long to) {
    return new FrameReader(new Range(from, to), path);
  }

  /** Appends a range of whole frames to {@code target} without decoding them. */
  void copy(long from, long to, FrameWriter target) throws IOException {
    Range range = new Range(from, to);
    for (byte[] chunk = range.next(); chunk != null; chunk = range.next()) {
      target.writeStored(chunk);
    }
  }

  /** Deletes the file. */
  @Override
  public void close() {
    try (output;
        input) {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Range implements Chunks {
    private long position;
    private final long end;

    Range(long from, long to) {
      this.position = from;
      this.end = to;
    }

    @Override
    public byte @Nullable [] next() throws IOException {
      if (position == end) {
        return null;
      }
      byte[] chunk = new byte[(int) Math.min(READ_SIZE, end - position)];
      synchronized (input) {
        input.seek(position);
        input.readFully(chunk);
      }
      position += chunk.length;
      return chunk;
    }
  }
}
