package io.spindle.scheduler.stage;

import io.spindle.backend.BackendContext;
import io.spindle.backend.Job;
import io.spindle.backend.JobObserver;
import io.spindle.closure.StageCodec;
import io.spindle.conf.Setting;
import io.spindle.error.Unchecked;
import io.spindle.event.EngineEvent;
import io.spindle.lineage.MeasuringNode;
import io.spindle.lineage.Node;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.Question;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.ExecutorHandle;
import io.spindle.scheduler.data.ShuffleRegistry;
import io.spindle.scheduler.task.Clock;
import io.spindle.scheduler.task.TaskScheduler;
import io.spindle.scheduler.task.TaskSet;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** Runs jobs: starts each stage when its input is complete, and again when its output is lost. */
public final class StageScheduler {
  public static final Setting<Integer> MAX_FETCH_ROUNDS =
      Setting.integer("spark.stage.maxConsecutiveAttempts")
          .doc(
              "How many attempts in a row at a stage may end with a failed fetch before its job fails.")
          .check(count -> count > 0, "it must be at least 1")
          .defaultValue("4");

  private final BackendContext context;
  private final Clock clock;
  private final TaskScheduler tasks;
  private final ShuffleRegistry shuffles;
  private final CacheRegistry cache;
  private final StageInputs inputs;
  private final StageGraph graph;
  private final Freshness freshness;
  private final Sightings sightings;
  private final PendingUpdates updates;
  private final StageAttempt.Services services;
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
    this.freshness = new Freshness(shuffles, cache);
    this.graph = new StageGraph(shuffles, inputs, freshness);
    this.sightings = new Sightings(shuffles, cache, context.settings());
    this.updates = new PendingUpdates(context);
    this.services = new StageAttempt.Services(context, inputs, freshness, shuffles, cache, updates);
  }

  public void submit(Job job, JobObserver observer) {
    ResultStage result = graph.add(job, observer, cache);
    List<EngineEvent.StageSummary> stages = new ArrayList<>();
    result.mapStages.forEach(stage -> stages.add(graph.summarize(stage, stage.outputs.mapCount())));
    boolean measures = job.work().node() instanceof MeasuringNode;
    if (!measures) {
      stages.add(graph.summarize(result, job.partitions().size()));
    }
    context
        .events()
        .accept(
            new EngineEvent.JobStarted(
                job.id(), job.callSite(), clock.wallMillis(), stages, job.properties()));
    if (result.isDone() && !measures) {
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
    return graph.hasJobs();
  }

  /** Whether a running job writes or reads the shuffle. */
  public boolean needsShuffle(int shuffleId) {
    return graph.needsShuffle(shuffleId);
  }

  public List<String> preferredHosts(Node<?> node, int partition) {
    return inputs.preference(node, partition).hosts();
  }

  /** Some shuffle output or cached partition is gone. */
  public void dataLost() {
    graph.stages().forEach(stage -> stage.inputs = null);
    changed = true;
  }

  /** Answers a task that has computed a persisted partition. */
  public void judge(ExecutorHandle maker, Question.MayKeep question, Consumer<Answer> reply) {
    BlockId block = question.block();
    cache.judge(
        maker,
        block,
        question.digest(),
        new CacheRegistry.Verdict() {
          @Override
          public void keep(boolean counts) {
            try {
              updates.add(
                  new PendingUpdates.Owner(false, block.nodeId()),
                  block.partition(),
                  question.accumulators(),
                  counts,
                  shuffles.epoch());
              if (!graph.hasJobs()) {
                updates.confirm(stageId -> true);
              }
              reply.accept(new Answer.Yes());
            } catch (Throwable e) {
              reply.accept(new Answer.Refused(cannotMerge(e)));
            }
          }

          @Override
          public void readInstead(BlockFile first) {
            reply.accept(new Answer.InFile(first));
          }

          @Override
          public void outdated() {
            graph
                .stages()
                .map(stage -> stage.attempt)
                .filter(Objects::nonNull)
                .forEach(StageAttempt::cancelIfOutdated);
            reply.accept(new Answer.No());
          }
        });
  }

  static String cannotMerge(Throwable failure) {
    return "The accumulators cannot be merged: " + Unchecked.describe(failure);
  }

  /** The cluster took these files away, so failing to fetch them counts against no stage. */
  public void excuse(Predicate<BlockLocation> where) {
    graph.stages().forEach(stage -> stage.failedFetches.excuse(where));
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
    freshness.forgetDoubts();
    for (ResultStage result : graph.jobs()) {
      for (Stage stage : graph.contains(result) ? graph.readyStages(result) : List.<Stage>of()) {
        if (graph.contains(result)) {
          tryStart(stage, result.job);
        }
      }
    }
  }

  /**
   * Sources and partitioners run the program's code, which can end only the jobs that need them.
   */
  private void tryStart(Stage stage, Job job) {
    try {
      start(stage, job);
    } catch (Throwable e) {
      abort(stage, "%s cannot be started: %s".formatted(stage, Unchecked.describe(e)), e);
    }
  }

  private void start(Stage stage, Job job) {
    stage.inputs = null; // The cache may have changed while the stage waited.
    freshness.noteReadsByPosition(stage);
    Freshness.Inputs current = freshness.refresh(stage);
    if (current.changedAt() > stage.validAsOf() && !stage.rollBack()) {
      abort(
          stage,
          ("%s cannot be finished consistently. Part of its input was lost and came out differently when computed again,"
                  + " and its finished tasks have had effects that cannot be undone. Checkpoint the RDD before this action,"
                  + " or make the code before the shuffle deterministic.")
              .formatted(stage),
          null);
      return;
    }
    stage.validAsOf(shuffles.epoch());
    if (!graph.awaitedInputs(stage).isEmpty()) {
      changed = true;
      return;
    }
    if (stage instanceof ResultStage result && stage.work.node() instanceof MeasuringNode goal) {
      result.observer.measured(shuffles.of(goal.shuffle()).summarize());
      end(result, null, null);
      return;
    }
    // Effects cannot wait for the check at the job's end.
    String refusal =
        stage instanceof ResultStage && !job.repeatable()
            ? sightings.refusal(job, shuffles.epoch())
            : null;
    if (refusal != null) {
      abort(stage, refusal, null);
      return;
    }
    StageCodec.Encoded work;
    try {
      work = inputs.encode(stage);
    } catch (Throwable e) {
      abort(stage, "Task not serializable: " + Unchecked.describe(e), e);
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
            inputs.smallShuffles(stage),
            current.cacheVersions(),
            stage instanceof MapStage map
                ? shuffles.inlineLimit(map.outputs, context.settings())
                : 0);
    StageAttempt attempt = new StageAttempt(this, services, stage, summary, clock.wallMillis());
    context
        .events()
        .accept(
            new EngineEvent.StageStarted(
                summary, attempt.startTime, job.properties(), inputs.steps(stage)));
    attempt.tasks =
        tasks.submit(
            new TaskSet.Plan(code, partitions, job.id(), stage instanceof MapStage), attempt);
    stage.attempt = attempt;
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
    stage.failedFetches.attemptEnded(attempt.failure == null);
    if (stage instanceof ResultStage last && last.isDone() && graph.contains(last)) {
      String refusal = sightings.refusal(last.job, last.validAsOf());
      if (refusal == null) {
        sightings.note(last.job, last.validAsOf());
      }
      end(last, refusal, null);
    } else if (stage.failedFetches.count() >= context.settings().get(MAX_FETCH_ROUNDS)) {
      abort(
          stage,
          "%s could not read its input in %d attempts (%s). The last failure: %s"
              .formatted(
                  stage, stage.failedFetches.count(), MAX_FETCH_ROUNDS.key(), attempt.failure),
          null);
    }
  }

  void abort(Stage stage, String reason, @Nullable Throwable cause) {
    graph
        .jobsNeeding(stage)
        .forEach(result -> end(result, "Job aborted due to stage failure: " + reason, cause));
  }

  private void end(ResultStage result, @Nullable String failure, @Nullable Throwable cause) {
    // A stage that other jobs go on with may yet be rolled back, unless this job has had its
    // result.
    Set<Integer> stageIds = new HashSet<>(Set.of(result.id));
    result.mapStages.stream()
        .filter(stage -> failure == null || graph.jobsNeeding(stage).size() == 1)
        .forEach(stage -> stageIds.add(stage.id));
    try {
      updates.confirm(stageIds::contains);
    } catch (Throwable e) {
      if (failure == null) {
        finish(result, cannotMerge(e), e);
        return;
      }
    }
    finish(result, failure, cause);
  }

  private void finish(ResultStage result, @Nullable String failure, @Nullable Throwable cause) {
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
