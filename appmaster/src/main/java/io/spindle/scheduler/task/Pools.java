package io.spindle.scheduler.task;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.scheduler.task.AllocationFile.Pool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The order in which running stages are offered a slot: first in, or by fair shares of pools. */
public final class Pools {
  static final Setting<Boolean> FAIR =
      Setting.text("spark.scheduler.mode")
          .doc("FIFO, or FAIR to share slots between pools.")
          .map(AllocationFile::isFair)
          .defaultValue("FIFO");

  static final Setting<Optional<String>> ALLOCATION_FILE =
      Setting.text("spark.scheduler.allocation.file")
          .doc(
              "The XML file of pools, on any Hadoop file system. Without it, fairscheduler.xml on the class path is read.")
          .optional();

  private static final String POOL_PROPERTY = "spark.scheduler.pool";
  private static final String DEFAULT_POOL = "default";
  private static final Comparator<TaskSet> FIRST_IN =
      Comparator.<TaskSet>comparingInt(set -> set.plan.jobId())
          .thenComparingInt(set -> set.plan.code().stageId());
  private static final Comparator<TaskSet> FEWEST_TASKS =
      Comparator.<TaskSet>comparingInt(set -> set.launched.size()).thenComparing(FIRST_IN);
  private static final Comparator<Share> NEEDIEST =
      Comparator.comparing(Share::isSatisfied)
          .thenComparingDouble(Share::usage)
          .thenComparing(share -> share.pool.name());

  private final boolean fair;
  private final Map<String, Pool> declared;

  /** The pools that have sets. Kept in their last order, they take little sorting. */
  private final List<Share> shares = new ArrayList<>();

  private static final class Share {
    final Pool pool;
    final List<TaskSet> sets = new ArrayList<>();
    int running;

    Share(Pool pool) {
      this.pool = pool;
    }

    void refresh() {
      running = 0;
      for (TaskSet set : sets) {
        running += set.launched.size();
      }
    }

    boolean isSatisfied() {
      return running >= pool.minShare();
    }

    double usage() {
      return (double) running / (isSatisfied() ? pool.weight() : pool.minShare());
    }
  }

  Pools(Settings settings, ClassLoader classLoader) {
    this.fair = settings.get(FAIR);
    this.declared = fair ? AllocationFile.read(settings, classLoader) : Map.of();
  }

  void add(TaskSet set) {
    List<TaskSet> sets = shareOf(set).sets;
    sets.add(set);
    sets.sort(FIRST_IN);
  }

  void remove(TaskSet set) {
    shareOf(set).sets.remove(set);
    shares.removeIf(share -> share.sets.isEmpty());
  }

  private Share shareOf(TaskSet set) {
    String name =
        fair
            ? set.plan.code().properties().getOrDefault(POOL_PROPERTY, DEFAULT_POOL)
            : DEFAULT_POOL;
    for (Share share : shares) {
      if (share.pool.name().equals(name)) {
        return share;
      }
    }
    Share share = new Share(declared.getOrDefault(name, new Pool(name, false, 1, 0)));
    shares.add(share);
    return share;
  }

  /**
   * Asks the sets that have waiting tasks in turn, and returns the first that accepts. Pools below
   * their minimum share come first, and then those with the least for their weight.
   */
  @Nullable TaskSet offer(Predicate<TaskSet> accepts) {
    if (shares.size() > 1) {
      shares.forEach(Share::refresh);
      shares.sort(NEEDIEST);
    }
    for (Share share : shares) {
      if (share.pool.fair()) {
        share.sets.sort(FEWEST_TASKS);
      }
      for (TaskSet set : share.sets) {
        if (set.pending.count() > 0 && accepts.test(set)) {
          return set;
        }
      }
    }
    return null;
  }
}
