package io.spindle.scheduler;

import io.spindle.conf.Settings;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.ShuffleRegistry;
import io.spindle.scheduler.task.Provisioner;
import io.spindle.scheduler.task.Workload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells the cluster what the application needs. Under dynamic allocation the number of executors
 * doubles while tasks wait, and executors that idle are given back.
 *
 * <p>It reads the scheduler's state directly, not its events, so no listener can hold it up.
 */
final class ExecutorDemand {
  private static final long REVIEW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  /** Finding what executors hold takes a pass over every block. */
  private static final int REVIEWS_PER_RELEASE = 5;

  private final Settings settings;
  private final Provisioner cluster;
  private final Workload tasks;
  private final ShuffleRegistry shuffles;
  private final CacheRegistry cache;
  private final IntPredicate shuffleInUse;
  private final boolean dynamic;
  private final int cores;

  private Provisioner.@Nullable Demand sent;
  private int target;
  private int step = 1;
  private long reviews;
  private boolean hasWorked;
  private OptionalLong nextGrowth = OptionalLong.empty();
  private OptionalLong nextReview = OptionalLong.empty();

  ExecutorDemand(
      Settings settings,
      Provisioner cluster,
      Workload tasks,
      ShuffleRegistry shuffles,
      CacheRegistry cache,
      IntPredicate shuffleInUse) {
    this.shuffleInUse = shuffleInUse;
    this.settings = settings;
    this.cluster = cluster;
    this.tasks = tasks;
    this.shuffles = shuffles;
    this.cache = cache;
    this.dynamic = settings.get(AllocationSettings.ENABLED) && cluster != Provisioner.FIXED;
    this.cores = cluster.slotsPerExecutor();
    this.target = cluster.initialExecutors();
  }

  /** Returns the executors that the caller must now forget and release. */
  List<ExecutorInfo> review(long now) {
    if (cluster == Provisioner.FIXED
        || (nextReview.isPresent() && now - nextReview.getAsLong() < 0)) {
      return List.of();
    }
    nextReview = OptionalLong.of(now + REVIEW_NANOS);
    if (dynamic) {
      followBacklog(now);
    }
    List<ExecutorInfo> idle =
        reviews++ % REVIEWS_PER_RELEASE == 0 ? chooseToRelease(now) : List.of();
    Map<String, Integer> hosts = tasks.executorCount() < target ? tasks.tasksByHost() : Map.of();
    Provisioner.Demand demand = new Provisioner.Demand(target, hosts, tasks.excludedHosts());
    if (!demand.equals(sent)) {
      sent = demand;
      cluster.want(demand);
    }
    return idle;
  }

  private void followBacklog(long now) {
    long waiting = tasks.waitingCount();
    double wanted =
        Math.ceil(
            (waiting + tasks.runningCount()) * settings.get(AllocationSettings.RATIO) / cores);
    // A speculative copy may be waiting for an executor other than the only one.
    double needed = Math.max(wanted, wanted == 1 && tasks.hasSpeculativeWaiting() ? 2 : 0);
    int ceiling =
        (int)
            Math.max(
                settings.get(AllocationSettings.MIN),
                Math.min(settings.get(AllocationSettings.MAX), needed));
    hasWorked |= needed > 0;
    if (waiting == 0) {
      nextGrowth = OptionalLong.empty();
      step = 1;
    } else if (nextGrowth.isEmpty()) {
      // With no executor at all, waiting to see whether the backlog lasts gains nothing.
      nextGrowth =
          OptionalLong.of(
              target == 0 ? now : now + settings.get(AllocationSettings.BACKLOG).toNanos());
    }
    if (ceiling < target && hasWorked) {
      target = ceiling;
      step = 1;
    } else if (target < ceiling && nextGrowth.isPresent() && now - nextGrowth.getAsLong() >= 0) {
      target = (int) Math.min(ceiling, (long) Math.max(target, tasks.executorCount()) + step);
      step = target == ceiling ? 1 : 2 * step;
      nextGrowth =
          OptionalLong.of(now + settings.get(AllocationSettings.SUSTAINED_BACKLOG).toNanos());
    }
  }

  private List<ExecutorInfo> chooseToRelease(long now) {
    Map<ExecutorInfo, Duration> drained = tasks.drained(now);
    Map<ExecutorInfo, Duration> idle =
        dynamic && tasks.waitingCount() == 0
            ? tasks.idleFor(settings.get(AllocationSettings.IDLE), now)
            : Map.of();
    if (idle.isEmpty() && drained.isEmpty()) {
      return List.of();
    }
    Set<String> caching = cache.executorsWithSoleCustody();
    Set<BlockLocation> serving = shuffles.locationsThatDieWithTheirExecutor(shuffleId -> true);
    // Or a stage could lose its first outputs while its last tasks run, over and over.
    Set<BlockLocation> needed = shuffles.locationsThatDieWithTheirExecutor(shuffleInUse);
    Duration cachedIdle = settings.get(AllocationSettings.CACHED_IDLE);
    Duration shuffleIdle = settings.get(AllocationSettings.SHUFFLE_IDLE);
    int spare = tasks.executorCount() - settings.get(AllocationSettings.MIN);
    List<ExecutorInfo> chosen = new ArrayList<>();
    idle.forEach(
        (executor, time) -> {
          if (chosen.size() < spare
              && !needed.contains(executor.blocks())
              && (!caching.contains(executor.id()) || time.compareTo(cachedIdle) >= 0)
              && (!serving.contains(executor.blocks()) || time.compareTo(shuffleIdle) >= 0)) {
            chosen.add(executor);
          }
        });
    // Or the cluster would replace them.
    target = chosen.isEmpty() ? target : Math.min(target, tasks.executorCount() - chosen.size());
    // The threatened kill may never come, and meanwhile they take up the queue's room.
    boolean stalled = tasks.executorCount() == 0 && tasks.waitingCount() > 0;
    drained.forEach(
        (executor, time) -> {
          if ((!caching.contains(executor.id()) && !serving.contains(executor.blocks()))
              || (stalled && time.compareTo(settings.get(AllocationSettings.IDLE)) >= 0)) {
            chosen.add(executor);
          }
        });
    return chosen;
  }
}
