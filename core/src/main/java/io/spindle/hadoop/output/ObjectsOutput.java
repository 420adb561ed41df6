package io.spindle.hadoop.output;

import io.spindle.codec.JavaSerialization;
import io.spindle.task.Metric;
import io.spindle.task.TaskScope;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TaskAttemptContext;

/** Spark's object files: sequence files whose values are arrays in Java serialization. */
final class ObjectsOutput<T> extends OldApiOutput<T> {
  /** Each array repeats its class descriptions, so arrays grow until they are about this large. */
  private static final int BATCH_BYTES = 32 << 10;

  private static final int MAX_BATCH = 1024;

  @Override
  public Writer<T> open(TaskAttemptContext context, TaskScope task) throws IOException {
    RecordWriter<NullWritable, BytesWritable> writer = recordWriter(context);
    return new Writer<>() {
      private final List<T> batch = new ArrayList<>();
      private int batchSize = 1;

      @Override
      public void accept(T record) throws IOException {
        batch.add(record);
        if (batch.size() >= batchSize) {
          flush();
        }
      }

      private void flush() throws IOException {
        Object[] records = batch.toArray();
        batch.clear();
        byte[] bytes = JavaSerialization.toBytes(records);
        writer.write(NullWritable.get(), new BytesWritable(bytes));
        task.metrics().add(Metric.OUTPUT_BYTES, bytes.length);
        batchSize =
            bytes.length < BATCH_BYTES
                ? Math.min(MAX_BATCH, batchSize * 2)
                : Math.max(1, batchSize / 2);
      }

      @Override
      public void close() throws IOException {
        try (Closeable file = () -> writer.close(Reporter.NULL)) {
          if (!batch.isEmpty()) {
            flush();
          }
        }
      }
    };
  }
}
