package io.spindle.application;

import io.spindle.backend.Backend;
import io.spindle.backend.Job;
import io.spindle.backend.MapSummary;
import io.spindle.backend.Reveals;
import io.spindle.checkpoint.Checkpoints;
import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Codecs;
import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import io.spindle.lineage.JobRunner;
import io.spindle.lineage.MeasuringNode;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.Planning;
import io.spindle.lineage.Shuffle;
import io.spindle.lineage.SideEffects;
import io.spindle.lineage.StageWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaFutureAction;
import org.jspecify.annotations.Nullable;

/** Submits and cancels one application's jobs. */
public final class Jobs implements JobRunner {
  private final Backend backend;
  private final LocalProperties properties;
  private final Checkpoints checkpoints;
  private final BooleanSupplier stopped;

  private final AtomicInteger ids = new AtomicInteger();
  private final Set<String> barredGroups = ConcurrentHashMap.newKeySet();

  @SuppressWarnings("ThreadLocalUsage") // Codecs know one application's class numbers.
  private final ThreadLocal<RecordCodec> codec;

  @SuppressWarnings("ThreadLocalUsage") // It is set only while an action of this application runs.
  private final ThreadLocal<@Nullable Reveals> declared = new ThreadLocal<>();

  Jobs(
      Backend backend,
      Codecs codecs,
      LocalProperties properties,
      Checkpoints checkpoints,
      BooleanSupplier stopped) {
    this.backend = backend;
    this.properties = properties;
    this.checkpoints = checkpoints;
    this.stopped = stopped;

    this.codec = ThreadLocal.withInitial(codecs::newCodec);
  }

  /** Starts a job and returns at once. */
  public <T, R> RunningJob<R> start(Node<T> node, int[] partitions, PartitionAction<T, R> action) {
    Application.requireRunning(stopped.getAsBoolean());
    int count = node.partitionCount();
    List<Integer> wanted = new ArrayList<>(partitions.length);
    for (int partition : partitions) {
      if (partition < 0 || partition >= count) {
        throw new IllegalArgumentException(
            "There is no partition " + partition + ": the RDD has " + count + ".");
      }
      wanted.add(partition);
    }
    String callSite = properties.callSite();
    NodeCatalog.stamp(node, callSite);
    int id = ids.getAndIncrement();
    Job job =
        new Job(
            id,
            new StageWork<>(node, action),
            wanted,
            properties.all(),
            callSite,
            !(action instanceof SideEffects),
            reveals(node, partitions, action));
    RunningJob<R> running =
        new RunningJob<>(
            partitions.length,
            codec::get,
            () -> cancel(id, "because the thread that waited for it was interrupted"));
    String group = job.properties().get(LocalProperties.GROUP);
    if (!isBarred(group)) {
      backend.submit(job, running);
    } else {
      running.failed("Job " + id + " cancelled " + partOf(group), null);
    }
    if (isBarred(group)) {
      cancel(id, partOf(group)); // The group may have been barred while the job was on its way.
    }
    AsyncAction.noteSubmitted(id);
    return running;
  }

  private Reveals reveals(Node<?> node, int[] partitions, PartitionAction<?, ?> action) {
    if (action instanceof Planning || partitions.length == 0) {
      return Reveals.NOTHING;
    }
    return Objects.requireNonNullElse(
        declared.get(), partitions.length < node.partitionCount() ? Reveals.PART : Reveals.WHOLE);
  }

  /** Runs an action that knows better than its jobs what the program learns from them. */
  public <V> V revealing(@Nullable Reveals what, Supplier<V> action) {
    Reveals outer = declared.get();
    declared.set(what);
    try {
      return action.get();
    } finally {
      declared.set(outer);
    }
  }

  private void saveCheckpoints(Node<?> node) {
    revealing(
        null,
        () -> {
          checkpoints.saveMarked(node, this);
          return node;
        });
  }

  private boolean isBarred(@Nullable String group) {
    return group != null && barredGroups.contains(group);
  }

  @Override
  public <T, R> List<List<R>> run(Node<T> node, int[] partitions, PartitionAction<T, R> action) {
    List<List<R>> results = start(node, partitions, action).results();
    saveCheckpoints(node);
    return results;
  }

  /** What every partition sent back, in one list, in partition order. */
  public <T, R> List<R> runAll(Node<T> node, PartitionAction<T, R> action) {
    List<R> all = new ArrayList<>();
    runAll(node, action, all::add);
    return all;
  }

  /** Hands over what every partition sent back, in partition order, decoding it as it goes. */
  public <T, R> void runAll(Node<T> node, PartitionAction<T, R> action, Consumer<R> consumer) {
    start(node, node.allPartitions(), action).deliver(position -> consumer);
    saveCheckpoints(node);
  }

  /** Runs a shuffle's map stage as a job, and returns what each of its tasks wrote. */
  public List<MapSummary> measure(Shuffle shuffle) {
    return start(new MeasuringNode(shuffle), new int[0], (node, partition, task, results) -> {})
        .awaitMeasurements();
  }

  /** A copy of a value as it is now, such as a shuffle would make. */
  public <V> V copy(V value) {
    ByteWriter bytes = new ByteWriter(64);
    codec.get().write(value, bytes);
    return Unchecked.cast(codec.get().read(new ByteReader(bytes.array())));
  }

  /** Runs {@code action} on a thread of its own, and returns once it has submitted a job. */
  public <V> JavaFutureAction<V> async(Callable<V> action) {
    Application.requireRunning(stopped.getAsBoolean());
    String callSite = properties.callSite();
    return AsyncAction.start(
        () -> {
          properties.set(LocalProperties.CALL_SITE, callSite);
          return action.call();
        });
  }

  public void cancel(int jobId, String reason) {
    backend.cancel(job -> job.id() == jobId, reason);
  }

  /** Cancels a group's running jobs and, if {@code futureJobsToo}, every later one. */
  public void cancelGroup(String group, @Nullable String reason, boolean futureJobsToo) {
    if (futureJobsToo) {
      barredGroups.add(group);
    }
    backend.cancel(
        job -> group.equals(job.properties().get(LocalProperties.GROUP)),
        reason != null ? reason : partOf(group));
  }

  private static String partOf(@Nullable String group) {
    return "as part of cancelled job group " + group;
  }

  public void cancelTagged(String tag, @Nullable String reason) {
    LocalProperties.validTag(tag);
    backend.cancel(
        job -> LocalProperties.tagsIn(job.properties()).contains(tag),
        reason != null ? reason : "as part of cancelled job tag " + tag);
  }

  public void cancelAll() {
    backend.cancel(job -> true, "as part of cancellation of all jobs");
  }
}
