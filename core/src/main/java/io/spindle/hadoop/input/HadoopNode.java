package io.spindle.hadoop.input;

import static java.util.Objects.requireNonNull;

import io.spindle.conf.Setting;
import io.spindle.error.Unchecked;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.LineageIds;
import io.spindle.lineage.Node;
import io.spindle.lineage.SourceNode;
import io.spindle.storage.Storage;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import io.spindle.task.TaskScope;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.InvalidInputException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A partition for each split of an {@link Input}. */
public final class HadoopNode<T> extends SourceNode<T> {
  static final Setting<Boolean> IGNORE_EMPTY =
      Setting.flag("spark.hadoopRDD.ignoreEmptySplits")
          .doc("Whether an input split of no bytes gets no partition.")
          .defaultValue("true");
  static final Setting<Boolean> IGNORE_MISSING =
      Setting.flag("spark.files.ignoreMissingFiles")
          .doc("Whether input files that do not exist count as empty, with a warning.")
          .defaultValue("false");
  static final Setting<Boolean> IGNORE_CORRUPT =
      Setting.flag("spark.files.ignoreCorruptFiles")
          .doc("Whether the rest of an input split that cannot be read is skipped, with a warning.")
          .defaultValue("false");

  private static final Logger LOG = LoggerFactory.getLogger(HadoopNode.class);

  private final Input<T> input;
  private final Broadcast<JobConf> configuration;
  private final boolean ignoreMissing;
  private final boolean ignoreCorrupt;
  private final transient boolean ignoreEmpty;
  private final transient HadoopAccess hadoop;
  private transient @Nullable Supplier<JobConf> job;
  private transient List<Input.Split> splits = List.of();

  /**
   * @param job makes the configuration for listing from a private copy of {@code base}
   */
  HadoopNode(
      LineageIds ids,
      HadoopAccess hadoop,
      Configuration base,
      Consumer<JobConf> job,
      Input<T> input) {
    super(ids, null);
    Broadcast<JobConf> shipped = hadoop.ship(base);
    this.input = input;
    this.hadoop = hadoop;
    this.configuration = shipped;
    this.ignoreMissing = hadoop.settings().get(IGNORE_MISSING);
    this.ignoreCorrupt = hadoop.settings().get(IGNORE_CORRUPT);
    this.ignoreEmpty = hadoop.settings().get(IGNORE_EMPTY);
    this.job =
        () -> {
          JobConf listing = hadoop.jobConf(shipped.value());
          job.accept(listing);
          try {
            hadoop.grantAccess(
                listing, org.apache.hadoop.mapred.FileInputFormat.getInputPaths(listing));
          } catch (IOException e) {
            throw Unchecked.rethrow(e);
          }
          return listing;
        };
  }

  @Override
  protected int countPartitions() {
    try {
      JobConf listing = requireNonNull(job).get();
      splits =
          CommittedInput.list(hadoop, listing, () -> input.splits(listing)).stream()
              .map(this::verified)
              .filter(split -> !ignoreEmpty || split.length() > 0)
              .toList();
    } catch (InvalidInputException
        | org.apache.hadoop.mapreduce.lib.input.InvalidInputException e) {
      if (!ignoreMissing) {
        throw Unchecked.rethrow(e);
      }
      LOG.warn("Reading nothing, because {} is set: {}", IGNORE_MISSING.key(), e.getMessage());
    } catch (IOException e) {
      throw Unchecked.rethrow(
          String.valueOf(e.getMessage()).startsWith("Not a file:")
              ? new IOException(
                  e.getMessage()
                      + " is a directory inside the input. Use a glob, or set spark.hadoop.mapreduce.input.fileinputformat.input.dir.recursive=true.",
                  e)
              : e);
    }
    job = null;
    return splits.size();
  }

  /** No task may ever open an empty split, and so notice that its file has lost its content. */
  private Input.Split verified(Input.Split split) {
    Path file =
        split.value() instanceof FileSplit part
            ? part.getPath()
            : split.value() instanceof org.apache.hadoop.mapred.FileSplit old
                ? old.getPath()
                : null;
    if (file != null && split.length() == 0 && !ignoreCorrupt) {
      new Storage(hadoop, Map.of()).verifyEmpty(file.toString());
    }
    return split;
  }

  @Override
  public List<?> describe(int partition) {
    Input.Split split = splits.get(partition);
    return List.of(
        split.value().getClass().getName(), Writables.toBytes(split.value()), split.length());
  }

  @Override
  public List<String> preferredHosts(int partition) {
    return splits.get(partition).hosts();
  }

  private static Writable splitFrom(Iterator<Object> description, JobConf configuration)
      throws IOException, ClassNotFoundException {
    Class<? extends Writable> type =
        configuration.getClassByName((String) description.next()).asSubclass(Writable.class);
    return Writables.fromBytes(type, (byte[]) description.next(), configuration);
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) throws Exception {
    Iterator<Object> description = description(partition, task);
    JobConf shared = configuration.value();
    Writable split = splitFrom(description, shared);
    task.metrics().add(Metric.INPUT_BYTES, (Long) description.next());
    try {
      return task.closeAtEnd(new Records(input.open(split, shared, task), split, task.metrics()));
    } catch (IOException e) {
      skipOrThrow(e, split);
      return Collections.emptyIterator();
    }
  }

  private void skipOrThrow(IOException failure, Writable split) {
    // A refusal or an unreachable block says nothing about the file, and may pass on a retry.
    boolean unreachable =
        failure instanceof org.apache.hadoop.security.AccessControlException
            || failure instanceof org.apache.hadoop.hdfs.BlockMissingException;
    if (unreachable
        || !(failure instanceof FileNotFoundException ? ignoreMissing : ignoreCorrupt)) {
      failure.addSuppressed(new IOException("This happened while reading " + split + "."));
      throw Unchecked.rethrow(failure);
    }
    LOG.warn("Skipping the rest of {}.", split, failure);
  }

  /** A node with the same partitions, whose one record in each is the input split itself. */
  public <S> Node<S> splits() {
    return new Splits<>(this);
  }

  private static final class Splits<S> extends SourceNode<S> {
    private final transient HadoopNode<?> owner;
    private final Broadcast<JobConf> configuration;

    Splits(HadoopNode<?> owner) {
      super(owner.ids(), null);
      this.owner = owner;
      this.configuration = owner.configuration;
    }

    @Override
    protected int countPartitions() {
      return owner.partitionCount();
    }

    @Override
    public List<?> describe(int partition) {
      return owner.describe(partition);
    }

    @Override
    protected Iterator<S> compute(int partition, TaskScope task) throws Exception {
      return Unchecked.cast(
          List.of(splitFrom(description(partition, task), configuration.value())).iterator());
    }
  }

  /** Closes its reader at the last record, since one task may read thousands of splits. */
  private final class Records implements Iterator<T>, Closeable {
    private final Writable split;
    private final Metrics metrics;
    private Input.@Nullable Reader<T> reader;
    private @Nullable T ahead;
    private long count;

    Records(Input.Reader<T> reader, Writable split, Metrics metrics) {
      this.reader = reader;
      this.split = split;
      this.metrics = metrics;
    }

    @Override
    public boolean hasNext() {
      if (ahead == null && reader != null) {
        try {
          ahead = reader.read();
          if (ahead == null) {
            close();
          }
        } catch (IOException e) {
          skipOrThrow(e, split);
          closeAfterFailure();
        } catch (InterruptedException e) {
          throw Unchecked.rethrow(e);
        }
      }
      return ahead != null;
    }

    @Override
    public T next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      T record = requireNonNull(ahead);
      ahead = null;
      count++;
      return record;
    }

    private void closeAfterFailure() {
      try {
        close();
      } catch (IOException e) {
        LOG.debug("Could not close {}.", split, e);
      }
    }

    @Override
    public void close() throws IOException {
      Input.Reader<T> open = reader;
      if (open != null) {
        reader = null;
        metrics.add(Metric.INPUT_RECORDS, count);
        open.close();
      }
    }
  }
}
