package io.spindle.scheduler.stage;

import io.spindle.backend.BackendContext;
import io.spindle.backend.Job;
import io.spindle.backend.JobObserver;
import io.spindle.closure.StageCodec;
import io.spindle.codec.JavaSerialization;
import io.spindle.conf.Setting;
import io.spindle.error.Unchecked;
import io.spindle.event.EngineEvent;
import io.spindle.lineage.Node;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.ShuffleOutputs;
import io.spindle.scheduler.data.ShuffleRegistry;
import io.spindle.scheduler.task.Clock;
import io.spindle.scheduler.task.TaskScheduler;
import io.spindle.scheduler.task.TaskSet;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import io.spindle.task.ResultSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs jobs: starts each stage when its input is complete, and again when its output is lost. */
public final class StageScheduler {
  public static final Setting<Integer> MAX_FETCH_ROUNDS =
      Setting.integer("spark.stage.maxConsecutiveAttempts")
          .doc(
              "How many attempts in a row at a stage may end with a failed fetch before its job fails.")
          .check(count -> count > 0, "it must be at least 1")
          .defaultValue("4");

  private static final Logger LOG = LoggerFactory.getLogger(StageScheduler.class);

  private final BackendContext context;
  private final Clock clock;
  private final TaskScheduler tasks;
  private final ShuffleRegistry shuffles;
  private final CacheRegistry cache;
  private final StageInputs inputs;
  private final StageGraph graph;
  private final long maxResultBytes;
  private boolean changed;
  private int nextCodeId;
  private long shufflesWritten;
  private long shuffleBytesWritten;

  public StageScheduler(
      BackendContext context,
      Clock clock,
      TaskScheduler tasks,
      ShuffleRegistry shuffles,
      CacheRegistry cache) {
    this.context = context;
    this.clock = clock;
    this.tasks = tasks;
    this.shuffles = shuffles;
    this.cache = cache;
    this.inputs = new StageInputs(shuffles, cache, context.codecs().newCodec());
    this.graph = new StageGraph(shuffles, inputs);
    this.maxResultBytes = ResultSettings.maxResultBytes(context.settings());
  }

  public void submit(Job job, JobObserver observer) {
    ResultStage result = graph.add(job, observer, cache);
    List<EngineEvent.StageSummary> stages = new ArrayList<>();
    result.mapStages.forEach(stage -> stages.add(graph.summarize(stage, stage.outputs.mapCount())));
    stages.add(graph.summarize(result, job.partitions().size()));
    context
        .events()
        .accept(new EngineEvent.JobStarted(job.id(), clock.wallMillis(), stages, job.properties()));
    if (result.isDone()) {
      end(result, null, null);
    }
    changed = true;
  }

  public void cancel(Predicate<Job> which, String reason) {
    for (ResultStage result : graph.jobs()) {
      if (which.test(result.job)) {
        end(result, "Job %d cancelled %s".formatted(result.job.id(), reason), null);
      }
    }
  }

  public void failAll(String reason, @Nullable Throwable cause) {
    graph.jobs().forEach(result -> end(result, reason, cause));
  }

  public long shufflesWritten() {
    return shufflesWritten;
  }

  public long shuffleBytesWritten() {
    return shuffleBytesWritten;
  }

  public boolean hasJobs() {
    return !graph.jobs().isEmpty();
  }

  public List<String> preferredHosts(Node<?> node, int partition) {
    return inputs.preference(node, partition).hosts();
  }

  /** Some shuffle output or cached partition is gone. */
  public void dataLost() {
    graph.forgetInputs();
    changed = true;
  }

  public boolean needsAdvance() {
    return changed;
  }

  /** Starts every stage that can start. */
  public void advance() {
    if (!changed) {
      return;
    }
    changed = false;
    for (ResultStage result : graph.jobs()) {
      for (Stage stage : graph.contains(result) ? graph.readyStages(result) : List.<Stage>of()) {
        if (graph.contains(result)) {
          start(stage, result.job);
        }
      }
    }
  }

  private void start(Stage stage, Job job) {
    stage.inputs = null; // The cache may have changed while the stage waited.
    if (inputs.dropOutdatedCache(stage) > stage.validAsOf() && !stage.rollBack()) {
      abort(
          stage,
          ("%s cannot be finished consistently. Part of its input was lost and came out differently when computed again,"
                  + " and its finished tasks have had effects that cannot be undone. Checkpoint the RDD before this action,"
                  + " or make the code before the shuffle deterministic.")
              .formatted(describe(stage)),
          null);
      return;
    }
    stage.validAsOf(shuffles.epoch());
    if (!graph.missingParents(stage).isEmpty()) {
      changed = true;
      return;
    }
    StageCodec.Encoded work;
    try {
      work = inputs.encode(stage);
    } catch (Exception | StackOverflowError e) {
      abort(stage, "Task not serializable: " + e, e);
      return;
    }
    int[] partitions = stage.missingPartitions();
    EngineEvent.StageSummary summary = graph.summarize(stage, partitions.length);
    ToExecutor.StageCode code =
        new ToExecutor.StageCode(
            nextCodeId++,
            stage.id,
            stage.attempts++,
            stage.work.node().partitionCount(),
            work.pieces(),
            work.shareable(),
            job.properties(),
            inputs.smallShuffles(stage));
    StageAttempt attempt =
        new StageAttempt(this, inputs, stage, summary, clock.wallMillis(), shuffles.epoch());
    context
        .events()
        .accept(new EngineEvent.StageStarted(summary, attempt.startTime, job.properties()));
    attempt.tasks =
        tasks.submit(
            new TaskSet.Plan(
                code, partitions, job.id(), stage instanceof MapStage, shuffles.epoch()),
            attempt);
    stage.attempt = attempt;
  }

  void taskSucceeded(Stage stage, StageAttempt attempt, int partition, TaskEnd.Succeeded result) {
    if (attempt.checkedEpoch != shuffles.epoch()
        && inputs.dropOutdatedCache(stage) > stage.validAsOf()) {
      stage.discard(result);
      attempt.cancel("Its input changed when it was computed again.");
      changed = true;
      return;
    }
    boolean first = stage.complete(partition, result);
    attempt.checkedEpoch = shuffles.epoch();
    if (first && result.accumulators() != null) {
      mergeAccumulators(stage, result.accumulators());
    }
    if (stage instanceof ResultStage last && last.resultBytes() > maxResultBytes) {
      abort(
          stage,
          String.valueOf(ResultSettings.tooLarge(last.resultBytes(), maxResultBytes).getMessage()),
          null);
    }
  }

  private void mergeAccumulators(Stage stage, byte[] updates) {
    try {
      Unchecked.<List<Object>>cast(deserialize(updates)).forEach(context.accumulators());
    } catch (Exception | LinkageError e) {
      abort(stage, "The accumulators of %s cannot be merged: %s".formatted(describe(stage), e), e);
    }
  }

  void inputLost(Stage stage, StageAttempt attempt, TaskEnd end) {
    dataLost();
    if (end instanceof TaskEnd.CacheLost lost) {
      cache.lost(lost.block());
      attempt.failure = "A cached partition was lost.";
      attempt.failedToFetch |= stage.distrustsCache;
      stage.distrustsCache = true;
      return;
    }
    TaskEnd.FetchFailed failure = (TaskEnd.FetchFailed) end;
    attempt.failure = failure.reason();
    ShuffleOutputs shuffle = shuffles.find(failure.shuffleId());
    MapOutput output = shuffle == null ? null : shuffle.get(failure.mapIndex());
    if (shuffle == null || output == null || output.taskId() != failure.mapTaskId()) {
      // The loss is known already, and no new fault; or the shuffle was skipped for a cache now
      // gone.
      stage.distrustsCache |=
          inputs.shufflesOf(stage).stream().noneMatch(input -> input.id() == failure.shuffleId());
      return;
    }
    LOG.warn("Recomputing lost shuffle output. {}", failure.reason());
    attempt.failedToFetch = true;
    if (failure.unreachable()) {
      // All that the server held is given up at once, so that one round of recovery is enough.
      BlockLocation server = output.location();
      shuffles.filesLost(
          location -> location.host().equals(server.host()) && location.port() == server.port());
    } else {
      shuffles.discard(shuffle, other -> other.location().equals(output.location()));
    }
  }

  void stageFailed(Stage stage, String reason, byte @Nullable [] exception) {
    Throwable cause = null;
    try {
      cause = exception == null ? null : (Throwable) deserialize(exception);
    } catch (Exception | LinkageError e) {
      LOG.debug("The task's exception cannot be read here; its stack trace is in the message.", e);
    }
    abort(stage, reason, cause);
  }

  private @Nullable Object deserialize(byte[] bytes) {
    return JavaSerialization.fromBytes(bytes, context.codecs().classLoader());
  }

  void attemptEnded(Stage stage, StageAttempt attempt, Metrics metrics) {
    stage.attempt = null;
    shufflesWritten += stage instanceof MapStage ? 1 : 0;
    shuffleBytesWritten += metrics.get(Metric.SHUFFLE_WRITE_BYTES);
    changed = true;
    context
        .events()
        .accept(
            new EngineEvent.StageEnded(
                attempt.summary, attempt.startTime, clock.wallMillis(), attempt.failure, metrics));
    stage.failedFetchRounds =
        attempt.failure == null ? 0 : stage.failedFetchRounds + (attempt.failedToFetch ? 1 : 0);
    if (stage instanceof ResultStage last && last.isDone() && graph.contains(last)) {
      end(last, null, null);
    } else if (stage.failedFetchRounds >= context.settings().get(MAX_FETCH_ROUNDS)) {
      abort(
          stage,
          "%s could not read its input in %d attempts (%s). The last failure: %s"
              .formatted(
                  describe(stage),
                  stage.failedFetchRounds,
                  MAX_FETCH_ROUNDS.key(),
                  attempt.failure),
          null);
    }
  }

  private static String describe(Stage stage) {
    return "Stage %d (%s)".formatted(stage.id, stage.name);
  }

  private void abort(Stage stage, String reason, @Nullable Throwable cause) {
    graph
        .jobsNeeding(stage)
        .forEach(result -> end(result, "Job aborted due to stage failure: " + reason, cause));
  }

  private void end(ResultStage result, @Nullable String failure, @Nullable Throwable cause) {
    for (Stage stage : graph.remove(result)) {
      if (stage.attempt != null) {
        stage.attempt.cancel(
            failure != null ? failure.lines().findFirst().orElse("") : "Its job has finished.");
      }
    }
    changed = true;
    context
        .events()
        .accept(
            new EngineEvent.JobEnded(
                result.job.id(),
                clock.wallMillis(),
                failure == null ? null : new SparkException(failure, cause)));
    if (failure == null) {
      result.observer.succeeded();
    } else {
      result.observer.failed(failure, cause);
    }
  }
}
