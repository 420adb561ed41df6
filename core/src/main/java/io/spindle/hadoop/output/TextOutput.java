package io.spindle.hadoop.output;

import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** A line for each record: TextOutputFormat's files, without its two locked writes a line. */
final class TextOutput<T> extends OldApiOutput<T> {
  @Override
  public Writer<T> open(TaskAttemptContext context, TaskScope task) throws IOException {
    JobConf job = context.getJobConf();
    CompressionCodec codec =
        FileOutputFormat.getCompressOutput(job)
            ? ReflectionUtils.newInstance(
                FileOutputFormat.getOutputCompressorClass(job, GzipCodec.class), job)
            : null;
    Path file =
        FileOutputFormat.getTaskOutputPath(
            job, fileName(context) + (codec == null ? "" : codec.getDefaultExtension()));
    OutputStream out = task.closeAtEnd(file.getFileSystem(job).create(file));
    return new Lines<>(codec == null ? out : codec.createOutputStream(out), task.metrics());
  }

  private static final class Lines<T> implements Writer<T> {
    private final byte[] buffer = new byte[64 << 10];
    private final OutputStream out;
    private final Metrics metrics;
    private int filled;

    Lines(OutputStream out, Metrics metrics) {
      this.out = out;
      this.metrics = metrics;
    }

    @Override
    public void accept(T record) throws IOException {
      if (record == null) {
        throw new IllegalArgumentException(
            "A text file cannot hold a null record. Filter nulls out or map them to text.");
      }
      byte[] line = record.toString().getBytes(StandardCharsets.UTF_8);
      if (line.length >= buffer.length - filled) {
        flush();
      }
      if (line.length >= buffer.length) {
        write(line, line.length);
      } else {
        System.arraycopy(line, 0, buffer, filled, line.length);
        filled += line.length;
      }
      buffer[filled++] = '\n';
    }

    private void flush() throws IOException {
      write(buffer, filled);
      filled = 0;
    }

    private void write(byte[] bytes, int length) throws IOException {
      out.write(bytes, 0, length);
      metrics.add(Metric.OUTPUT_BYTES, length);
    }

    @Override
    public void close() throws IOException {
      try (out) {
        flush();
      }
    }
  }
}
