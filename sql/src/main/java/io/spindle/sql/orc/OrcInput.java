package io.spindle.sql.orc;

import io.spindle.error.SpindleException;
import io.spindle.sql.file.ReadFaults;
import io.spindle.storage.FileInput;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.ReaderImpl;
import org.apache.orc.util.StreamWrapperFileSystem;

/** An ORC file whose footer orc-core has read. For one thread. The caller closes the input. */
record OrcInput(FileInput input, ReaderImpl reader, OrcProto.Footer footer) {
  /** The key by which Spark marks its files, whose timestamps are instants. */
  static final String SPARK_VERSION = "org.apache.spark.version";

  /** A call of orc-core. */
  interface Read<T> {
    T get() throws IOException;
  }

  static OrcInput open(FileInput input, long length) {
    // Without Hadoop's default resources, which are slow to load and say nothing about ORC.
    Configuration configuration = new Configuration(false);
    Path path = new Path("/file");
    OrcFile.ReaderOptions options =
        OrcFile.readerOptions(configuration)
            .filesystem(
                new StreamWrapperFileSystem(
                    new FSDataInputStream(new Positioned(input, length)),
                    path,
                    length,
                    configuration))
            .maxLength(length)
            .useUTCTimestamp(true);
    ReaderImpl reader;
    try {
      reader = call(() -> new ReaderImpl(path, options));
    } catch (NoClassDefFoundError missing) {
      if (String.valueOf(missing.getMessage()).toLowerCase(Locale.ROOT).contains("brotli")) {
        throw ReadFaults.refused("It is compressed with brotli, which is not supported.");
      }
      throw missing;
    }
    // Values arrive in the file's own calendar, and are rebased by the same rules as Parquet's.
    options.convertToProlepticGregorian(reader.writerUsedProlepticGregorian());
    OrcProto.Footer footer = reader.getFileTail().getFooter();
    if (footer.hasEncryption()) {
      throw ReadFaults.refused("It is encrypted, which is not supported.");
    } else if (reader.getSchema().getCategory() != TypeDescription.Category.STRUCT) {
      throw ReadFaults.refused("Its rows are not structs, so it has no columns.");
    }
    return new OrcInput(input, reader, footer);
  }

  /** Tells a damaged file from a failure of the storage, which orc-core wraps alike. */
  static <T> T call(Read<T> read) {
    try {
      return read.get();
    } catch (IOException failure) {
      Throwable root = failure;
      for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
        if (cause instanceof UncheckedIOException || cause instanceof SpindleException) {
          throw (RuntimeException) cause;
        } else if (cause instanceof Error error && !(cause instanceof StackOverflowError)) {
          throw error;
        }
        root = cause;
      }
      SpindleException damaged =
          ReadFaults.corrupt("It is not an ORC file, or it is damaged or cut short (%s).", root);
      damaged.addSuppressed(failure);
      throw damaged;
    }
  }

  TypeDescription type() {
    return reader.getSchema();
  }

  boolean isJulian() {
    return !reader.writerUsedProlepticGregorian();
  }

  /** Whether its timestamps were instants when they were written. Hive's are times on a clock. */
  boolean holdsInstants() {
    return reader.hasMetadataValue(SPARK_VERSION);
  }

  private static final class Positioned extends FSInputStream {
    private final FileInput input;
    private final long size;
    private long position;

    Positioned(FileInput input, long size) {
      this.input = input;
      this.size = size;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      if (position >= size) {
        return -1;
      }
      int count = (int) Math.min(length, size - position);
      input.read(position, target, offset, count);
      position += count;
      return count;
    }

    @Override
    public void seek(long to) throws IOException {
      if (to < 0) {
        throw new EOFException("A part of the file lies before its start");
      }
      position = to;
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public boolean seekToNewSource(long target) {
      return false;
    }
  }
}
