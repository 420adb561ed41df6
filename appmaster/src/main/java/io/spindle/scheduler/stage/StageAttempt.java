package io.spindle.scheduler.stage;

import static java.util.Objects.requireNonNull;

import io.spindle.backend.BackendContext;
import io.spindle.codec.JavaSerialization;
import io.spindle.error.Unchecked;
import io.spindle.event.EngineEvent;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.ShuffleOutputs;
import io.spindle.scheduler.data.ShuffleRegistry;
import io.spindle.scheduler.task.Preference;
import io.spindle.scheduler.task.TaskSet;
import io.spindle.scheduler.task.TaskSetOwner;
import io.spindle.task.Metrics;
import io.spindle.task.ResultSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run of a stage's missing partitions. It takes in what its tasks report. */
final class StageAttempt implements TaskSetOwner {
  private static final Logger LOG = LoggerFactory.getLogger(StageAttempt.class);

  private final StageScheduler scheduler;
  private final Services services;
  private final Stage stage;
  private final long maxResultBytes;

  /** Whether its tasks can compute any cached partition that they miss. */
  private final boolean hasWholeLineage;

  final EngineEvent.StageSummary summary;
  final long startTime;

  /** Its tasks' results hold unless a shuffle that it reads changes after this epoch. */
  private long checkedEpoch;

  @Nullable TaskSet tasks;

  /** Why it did not finish, or null. */
  @Nullable String failure;

  /** What every attempt shares. */
  record Services(
      BackendContext context,
      StageInputs inputs,
      Freshness freshness,
      ShuffleRegistry shuffles,
      CacheRegistry cache,
      PendingUpdates updates) {}

  StageAttempt(
      StageScheduler scheduler,
      Services services,
      Stage stage,
      EngineEvent.StageSummary summary,
      long startTime) {
    this.scheduler = scheduler;
    this.services = services;
    this.stage = stage;
    this.summary = summary;
    this.startTime = startTime;
    this.hasWholeLineage = stage.distrustsCache;
    this.checkedEpoch = services.shuffles().epoch();
    this.maxResultBytes = ResultSettings.maxResultBytes(services.context().settings());
  }

  boolean isLive() {
    return tasks != null && !tasks.isStopped();
  }

  void cancel(String reason) {
    failure = failure == null ? reason : failure;
    requireNonNull(tasks).cancel(reason);
  }

  @Override
  public Preference preference(int partition) {
    return services.inputs().preference(stage.work.node(), partition);
  }

  @Override
  public List<ToExecutor.SourceInput> inputs(int partition) {
    return services.inputs().sources(stage, partition);
  }

  @Override
  public void succeeded(int partition, TaskEnd.Succeeded result) {
    if (cancelIfOutdated()) {
      stage.discard(result);
      return;
    }
    for (TaskEnd.Totals totals : result.totals()) {
      ShuffleOutputs shuffle = services.shuffles().find(totals.shuffleId());
      if (shuffle != null) {
        shuffle.aggregated(totals.partition(), totals.digest());
      }
    }
    boolean first = stage.complete(partition, result);
    checkedEpoch = services.shuffles().epoch();
    try {
      services
          .updates()
          .add(
              new PendingUpdates.Owner(true, stage.id),
              partition,
              result.accumulators(),
              first,
              checkedEpoch);
    } catch (Throwable e) {
      scheduler.abort(stage, StageScheduler.cannotMerge(e), e);
    }
    if (stage instanceof ResultStage last && last.resultBytes() > maxResultBytes) {
      scheduler.abort(
          stage,
          String.valueOf(ResultSettings.tooLarge(last.resultBytes(), maxResultBytes).getMessage()),
          null);
    }
  }

  /** Returns whether what it reads has changed since it began. */
  boolean cancelIfOutdated() {
    boolean outdated =
        checkedEpoch != services.shuffles().epoch()
            && services.freshness().refresh(stage).changedAt() > stage.validAsOf();
    if (outdated) {
      cancel("Its input changed when it was computed again.");
      scheduler.dataLost();
    }
    return outdated;
  }

  @Override
  public void superfluous(TaskEnd.Succeeded result) {
    stage.discard(result);
  }

  @Override
  public void committing() {
    stage.committing();
  }

  @Override
  public void inputLost(TaskEnd end) {
    scheduler.dataLost();
    if (end instanceof TaskEnd.CacheLost lost) {
      cacheLost(lost.block());
    } else {
      fetchFailed((TaskEnd.FetchFailed) end);
    }
  }

  private void cacheLost(BlockId block) {
    services.cache().lost(block);
    failure = "A cached partition was lost.";
    if (hasWholeLineage) {
      stage.failedFetches.couldNotReadCache();
    }
    stage.distrustsCache = true;
  }

  private void fetchFailed(TaskEnd.FetchFailed fetch) {
    failure = fetch.reason();
    ShuffleRegistry shuffles = services.shuffles();
    ShuffleOutputs shuffle = shuffles.find(fetch.shuffleId());
    MapOutput output = shuffle == null ? null : shuffle.get(fetch.mapIndex());
    if (shuffle == null || output == null || output.taskId() != fetch.mapTaskId()) {
      // No new fault: the loss is known already, or the shuffle was skipped for a cache now gone.
      stage.distrustsCache |=
          services.inputs().shufflesOf(stage).stream()
              .noneMatch(input -> input.id() == fetch.shuffleId());
      return;
    }
    LOG.warn("Recomputing lost shuffle output. {}", fetch.reason());
    BlockLocation server = output.location();
    stage.failedFetches.couldNotFetch(server);
    if (fetch.unreachable()) {
      // All that the server held is given up at once, so that one round of recovery is enough.
      shuffles.filesLost(
          location -> location.host().equals(server.host()) && location.port() == server.port());
    } else {
      shuffles.discard(shuffle, other -> other.location().equals(server));
    }
  }

  @Override
  public void failed(String reason, byte @Nullable [] exception) {
    failure = reason;
    Throwable cause = null;
    try {
      cause = exception == null ? null : (Throwable) deserialize(exception);
    } catch (Throwable e) {
      LOG.debug("The task's exception cannot be read here: {}", Unchecked.describe(e));
    }
    scheduler.abort(stage, reason, cause);
  }

  private @Nullable Object deserialize(byte[] bytes) {
    return JavaSerialization.fromBytes(bytes, services.context().codecs().classLoader());
  }

  @Override
  public void ended(Metrics metrics) {
    scheduler.attemptEnded(stage, this, metrics);
  }
}
