package io.spindle.hadoop.input;

import io.spindle.hadoop.Attempts;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** An InputFormat of {@code org.apache.hadoop.mapreduce}. */
final class NewApiInput<K, V> implements Input<Tuple2<K, V>> {
  private final Class<? extends InputFormat<K, V>> format;

  NewApiInput(Class<? extends InputFormat<K, V>> format) {
    this.format = format;
  }

  @Override
  public List<Split> splits(JobConf job) throws IOException, InterruptedException {
    return splitsOf(ReflectionUtils.newInstance(format, job), job);
  }

  static List<Split> splitsOf(InputFormat<?, ?> format, JobConf job)
      throws IOException, InterruptedException {
    List<Split> splits = new ArrayList<>();
    for (InputSplit split : format.getSplits(new JobContextImpl(job, new JobID("spindle", 0)))) {
      splits.add(Split.ofNew(split));
    }
    return splits;
  }

  @Override
  public Reader<Tuple2<K, V>> open(Writable split, JobConf shared, TaskScope task)
      throws IOException, InterruptedException {
    TaskAttemptContext context = Attempts.reading(shared, task);
    BlockCodecs.install(context.getConfiguration());
    RecordReader<K, V> reader =
        ReflectionUtils.newInstance(format, context.getConfiguration())
            .createRecordReader((InputSplit) split, context);
    try {
      reader.initialize((InputSplit) split, context);
    } catch (IOException | RuntimeException e) {
      try (reader) {
        throw e;
      }
    }
    Writables writables = new Writables(context.getConfiguration());
    Reader<Tuple2<K, V>> pairs =
        new Reader<>() {
          @Override
          public @Nullable Tuple2<K, V> read() throws IOException, InterruptedException {
            return reader.nextKeyValue()
                ? new Tuple2<>(
                    writables.copy(reader.getCurrentKey()),
                    writables.copy(reader.getCurrentValue()))
                : null;
          }

          @Override
          public void close() throws IOException {
            reader.close();
          }
        };
    return new ReusedObjects<>(pairs, writables, task.codec());
  }
}
