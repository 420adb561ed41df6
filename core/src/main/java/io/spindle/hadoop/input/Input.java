package io.spindle.hadoop.input;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.pipeline.Shareable;
import io.spindle.task.TaskScope;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.jspecify.annotations.Nullable;

/** One kind of input: how to cut it into splits, and how to read one. */
interface Input<T> extends Shareable {
  /** On the driver. */
  List<Split> splits(JobConf job) throws IOException, InterruptedException;

  /**
   * @param shared the configuration of all the executor's tasks, which must not be changed
   */
  Reader<T> open(Writable split, JobConf shared, TaskScope task)
      throws IOException, InterruptedException;

  /** A split of either of Hadoop's APIs. */
  record Split(Writable value, long length, List<String> hosts) {
    static Split of(org.apache.hadoop.mapred.InputSplit split) throws IOException {
      return new Split(split, split.getLength(), realHosts(split.getLocations()));
    }

    static Split ofNew(InputSplit split) throws IOException, InterruptedException {
      if (!(split instanceof Writable writable)) {
        throw new SpindleException(
            ErrorCode.NOT_SERIALIZABLE,
            "The input split "
                + split.getClass().getName()
                + " cannot be sent to a task. Have it implement Writable.");
      }
      return new Split(writable, split.getLength(), realHosts(split.getLocations()));
    }

    /** File systems that have no locations answer "localhost". */
    private static List<String> realHosts(String @Nullable [] hosts) {
      return hosts == null
          ? List.of()
          : Arrays.stream(hosts).filter(host -> !host.equals("localhost")).toList();
    }
  }

  /** The records of one split. */
  interface Reader<T> extends Closeable {
    /** The next record, or null at the end. */
    @Nullable T read() throws IOException, InterruptedException;
  }
}
