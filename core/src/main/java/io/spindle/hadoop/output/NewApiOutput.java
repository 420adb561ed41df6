package io.spindle.hadoop.output;

import io.spindle.error.Unchecked;
import io.spindle.task.TaskScope;
import java.io.IOException;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.util.ReflectionUtils;
import scala.Tuple2;

/** The OutputFormat of {@code org.apache.hadoop.mapreduce} that the configuration names. */
final class NewApiOutput<K, V> implements Output<Tuple2<K, V>> {
  private OutputFormat<K, V> format(TaskAttemptContext context) throws IOException {
    try {
      return Unchecked.cast(
          ReflectionUtils.newInstance(context.getOutputFormatClass(), context.getConfiguration()));
    } catch (ClassNotFoundException e) {
      throw new IOException("The output format is not on the class path.", e);
    }
  }

  @Override
  public void check(TaskAttemptContext context) throws IOException, InterruptedException {
    format(context).checkOutputSpecs(context);
  }

  @Override
  public OutputCommitter committer(TaskAttemptContext context)
      throws IOException, InterruptedException {
    return format(context).getOutputCommitter(context);
  }

  @Override
  public Writer<Tuple2<K, V>> open(TaskAttemptContext context, TaskScope task)
      throws IOException, InterruptedException {
    RecordWriter<K, V> writer = format(context).getRecordWriter(context);
    return new Writer<>() {
      @Override
      public void accept(Tuple2<K, V> pair) throws IOException, InterruptedException {
        writer.write(pair._1(), pair._2());
      }

      @Override
      public void close() throws IOException {
        try {
          writer.close(context);
        } catch (InterruptedException e) {
          throw Unchecked.rethrow(e);
        }
      }
    };
  }
}
