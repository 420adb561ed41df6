package io.spindle.hadoop.output;

import io.spindle.error.Unchecked;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.util.Locale;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import scala.Tuple2;

/**
 * An output whose format and committer a JobConf names, as {@code org.apache.hadoop.mapred} has it.
 */
abstract class OldApiOutput<T> implements Output<T> {
  @Override
  public final void check(TaskAttemptContext context) throws IOException {
    JobConf job = context.getJobConf();
    job.getOutputFormat().checkOutputSpecs(OutputJob.fileSystemOf(job), job);
  }

  @Override
  public final OutputCommitter committer(TaskAttemptContext context) {
    return context.getJobConf().getOutputCommitter();
  }

  static String fileName(TaskAttemptContext context) {
    return String.format(Locale.ROOT, "part-%05d", context.getTaskAttemptID().getTaskID().getId());
  }

  static <K, V> RecordWriter<K, V> recordWriter(TaskAttemptContext context) throws IOException {
    JobConf job = context.getJobConf();
    OutputFormat<K, V> format = Unchecked.cast(job.getOutputFormat());
    return format.getRecordWriter(
        OutputJob.fileSystemOf(job), job, fileName(context), Reporter.NULL);
  }

  /** Hands each key and value to the format. */
  static final class Pairs<K, V> extends OldApiOutput<Tuple2<K, V>> {
    @Override
    public Writer<Tuple2<K, V>> open(TaskAttemptContext context, TaskScope task)
        throws IOException {
      RecordWriter<K, V> writer = recordWriter(context);
      return new Writer<>() {
        @Override
        public void accept(Tuple2<K, V> pair) throws IOException {
          writer.write(pair._1(), pair._2());
        }

        @Override
        public void close() throws IOException {
          writer.close(Reporter.NULL);
        }
      };
    }
  }
}
