package io.spindle.hadoop.input;

import io.spindle.hadoop.Attempts;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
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
    JobConf job = BlockCodecs.install(Attempts.reading(shared, task).getJobConf());
    return new Pairs<>(
        ReflectionUtils.newInstance(format, job)
            .getRecordReader((InputSplit) split, job, Reporter.NULL),
        new Writables(job));
  }

  private static final class Pairs<K, V> implements Reader<Tuple2<K, V>> {
    private final RecordReader<K, V> reader;
    private final Writables writables;

    // Set where one object is read into and then copied; otherwise each record gets a new one.
    private final @Nullable K reusedKey;
    private final @Nullable V reusedValue;

    Pairs(RecordReader<K, V> reader, Writables writables) {
      this.reader = reader;
      this.writables = writables;
      this.reusedKey = toReuse(reader.createKey(), reader.createKey());
      this.reusedValue = toReuse(reader.createValue(), reader.createValue());
    }

    /** Some readers will make only one object, and most make them by slow reflection. */
    private static <W> @Nullable W toReuse(W first, W second) {
      return first == second || Writables.isCheapToCopy(first) ? first : null;
    }

    @Override
    public @Nullable Tuple2<K, V> read() throws IOException {
      K key = reusedKey != null ? reusedKey : reader.createKey();
      V value = reusedValue != null ? reusedValue : reader.createValue();
      if (!reader.next(key, value)) {
        return null;
      }
      return new Tuple2<>(
          reusedKey != null ? writables.copy(key) : key,
          reusedValue != null ? writables.copy(value) : value);
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
