package io.spindle.sql.orc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.io.Output;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.vector.Batch;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.MemoryManager;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.PhysicalFsWriter;
import org.apache.orc.impl.WriterImpl;
import org.apache.orc.impl.writer.WriterEncryptionVariant;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Writes ORC files with orc-core. Timestamps are on the JVM's clock, as Spark keeps an instant only
 * if it reads in the writer's zone.
 *
 * @param options orc-core's, of which {@code orc.compress} is set
 */
record OrcEncoder(StructType schema, Map<String, String> options) implements FileEncoder {
  /** The fewest rows that orc-core allows in a row group. */
  private static final int LEAST_STRIDE = 1000;

  @Override
  public String extension() {
    String codec = requireNonNull(options.get(OrcConf.COMPRESS.getAttribute()));
    return (codec.equals("NONE") ? "" : "." + codec.toLowerCase(Locale.ROOT)) + ".orc";
  }

  @Override
  public Output start(OutputStream stream) throws IOException {
    return new File(stream);
  }

  /**
   * Lets the task decide when a stripe must end, in place of orc-core's share of the whole heap.
   */
  private static final class TaskMemory implements MemoryManager {
    private @Nullable Callback writer;

    void endStripe() throws IOException {
      requireNonNull(writer).checkMemory(0);
      writer.checkMemory(1);
    }

    @Override
    public void addWriter(Path path, long wanted, Callback callback) {
      writer = callback;
    }

    @Override
    public void removeWriter(Path path) {}

    @Deprecated
    @Override
    public void addedRow(int rows) {}
  }

  private final class File implements Output {
    private final TaskMemory memory = new TaskMemory();
    private final FSDataOutputStream counted;
    private final Writer writer;
    private final VectorizedRowBatch buffer;

    File(OutputStream stream) throws IOException {
      counted =
          new FSDataOutputStream(stream, null) {
            @Override
            public void close() {
              // The caller closes the stream.
            }
          };
      Configuration configuration = new Configuration(false);
      options.forEach(configuration::set);
      TypeDescription type = OrcTypes.write(schema);
      OrcFile.WriterOptions chosen =
          OrcFile.writerOptions(configuration)
              .setSchema(type)
              .memory(memory)
              .fileSystem(new RawLocalFileSystem());
      if (chosen.getRowIndexStride() > 0) {
        chosen.rowIndexStride(Math.max(chosen.getRowIndexStride(), LEAST_STRIDE));
      }
      if (!chosen.isEnforceBufferSize()) {
        // The library makes this choice too late for a physical writer that it is given.
        chosen.bufferSize(
            WriterImpl.getEstimatedBufferSize(
                chosen.getStripeSize(), type.getMaximumId() + 1, chosen.getBufferSize()));
      }
      chosen.physicalWriter(new PhysicalFsWriter(counted, chosen, new WriterEncryptionVariant[0]));
      writer = OrcFile.createWriter(new Path("/file"), chosen);
      writer.addUserMetadata(OrcInput.SPARK_VERSION, UTF_8.encode("4.0.0"));
      buffer = type.createRowBatch(TypeDescription.RowBatchVersion.USE_DECIMAL64, 1);
    }

    @Override
    public void write(Batch rows) throws IOException {
      for (int i = 0; i < rows.width(); i++) {
        ColumnOut.copy(rows.column(i), buffer.cols[i]);
      }
      buffer.size = rows.size();
      writer.addRowBatch(buffer);
    }

    @Override
    public long heldBytes() {
      return writer.estimateMemory();
    }

    @Override
    public long writtenBytes() {
      return counted.getPos();
    }

    @Override
    public void flush() throws IOException {
      memory.endStripe();
    }

    @Override
    public void finish() throws IOException {
      writer.close();
    }
  }
}
