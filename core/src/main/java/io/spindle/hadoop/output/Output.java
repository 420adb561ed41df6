package io.spindle.hadoop.output;

import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.io.IOException;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapreduce.OutputCommitter;

/** One kind of output, over either of Hadoop's APIs. */
interface Output<T> extends Shareable {
  /** Throws if the output exists or is not fully described. */
  void check(TaskAttemptContext context) throws IOException, InterruptedException;

  OutputCommitter committer(TaskAttemptContext context) throws IOException, InterruptedException;

  Writer<T> open(TaskAttemptContext context, TaskScope task)
      throws IOException, InterruptedException;

  /** Takes one partition's records. */
  interface Writer<T> extends Sink<T>, AutoCloseable {
    @Override
    void close() throws IOException;
  }
}
