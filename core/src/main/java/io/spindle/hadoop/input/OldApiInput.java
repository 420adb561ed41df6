package io.spindle.hadoop.input;

import io.spindle.hadoop.Attempts;
import io.spindle.task.TaskIdentity;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** An InputFormat of {@code org.apache.hadoop.mapred}. */
final class OldApiInput<K, V> implements Input<Tuple2<K, V>> {
  private final Class<? extends InputFormat<K, V>> format;
  private final int minSplits;

  OldApiInput(Class<? extends InputFormat<K, V>> format, int minSplits) {
    this.format = format;
    this.minSplits = minSplits;
  }

  @Override
  public List<Split> splits(JobConf job) throws IOException {
    List<Split> splits = new ArrayList<>();
    for (InputSplit split : ReflectionUtils.newInstance(format, job).getSplits(job, minSplits)) {
      splits.add(Split.of(split));
    }
    return splits;
  }

  @Override
  public Reader<Tuple2<K, V>> open(Writable split, JobConf shared, TaskScope task)
      throws IOException {
    TaskIdentity identity = task.identity();
    JobConf job =
        Attempts.context(
                shared,
                new JobID("spindle", identity.stageId()),
                TaskType.MAP,
                identity.partition(),
                identity.attempt())
            .getJobConf();
    return new Pairs<>(
        ReflectionUtils.newInstance(format, job)
            .getRecordReader((InputSplit) split, job, Reporter.NULL),
        new Writables(job));
  }

  /** Reads each record into new objects, or copies it where the reader will make only one. */
  private static final class Pairs<K, V> implements Reader<Tuple2<K, V>> {
    private final RecordReader<K, V> reader;
    private final Writables writables;
    private final boolean oneKey;
    private final boolean oneValue;

    Pairs(RecordReader<K, V> reader, Writables writables) {
      this.reader = reader;
      this.writables = writables;
      this.oneKey = isSame(reader.createKey(), reader.createKey());
      this.oneValue = isSame(reader.createValue(), reader.createValue());
    }

    private static boolean isSame(Object first, Object second) {
      return first == second;
    }

    @Override
    public @Nullable Tuple2<K, V> read() throws IOException {
      K key = reader.createKey();
      V value = reader.createValue();
      if (!reader.next(key, value)) {
        return null;
      }
      return new Tuple2<>(
          oneKey ? writables.copy(key) : key, oneValue ? writables.copy(value) : value);
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
