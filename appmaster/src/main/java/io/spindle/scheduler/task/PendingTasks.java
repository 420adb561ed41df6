package io.spindle.scheduler.task;

import io.spindle.conf.Settings;
import io.spindle.protocol.ExecutorInfo;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The tasks of a set that wait for a slot, with delay scheduling: a task takes a slot further from
 * its data only after the set has gone some time without finding near work for every free slot.
 */
final class PendingTasks {
  private static final String ANYWHERE = "";
  private static final List<String> EVERYWHERE = List.of(ANYWHERE);
  private static final Tier ANY_SLOT = new Tier(Level.NO_PREFERENCE, 0);

  /**
   * Indexing takes about a microsecond for each task, so this keeps it to a small part of the time.
   */
  private static final long REINDEX_PAUSE_NANOS_PER_TASK = 50_000;

  private final List<Preference> preferences;
  private final boolean hasPreferences;
  private final Map<String, Integer> countsByHost = new HashMap<>();
  private final BitSet pending = new BitSet();
  private final long processWait;
  private final long nodeWait;
  private final long rackWait;
  private final Slots slots;
  private final Map<Tier, Map<String, Deque<Integer>>> queues = new TreeMap<>();
  private int count;
  private long waitingSince;
  private long indexedVersion;
  private long indexedAt;

  // What has come of the offers since they last ended.
  private boolean launchedNear;
  private boolean lackedNearTask;

  private enum Level {
    PROCESS,
    NODE,
    NO_PREFERENCE,
    RACK,
    ANY
  }

  /** Tasks that may run at a level once they have waited for {@code delay}. */
  private record Tier(Level level, long delay) implements Comparable<Tier> {
    @Override
    public int compareTo(Tier other) {
      return level != other.level ? level.compareTo(other.level) : Long.compare(delay, other.delay);
    }
  }

  PendingTasks(List<Preference> preferences, Slots slots, Settings settings, long now) {
    this.slots = slots;
    this.rackWait = settings.get(TaskSettings.RACK_WAIT).toNanos();
    this.preferences = preferences;
    this.processWait = settings.get(TaskSettings.PROCESS_WAIT).toNanos();
    this.nodeWait = settings.get(TaskSettings.NODE_WAIT).toNanos();
    this.count = preferences.size();
    this.hasPreferences = preferences.stream().anyMatch(each -> !each.hosts().isEmpty());
    this.waitingSince = now;
    pending.set(0, count);
    pending.stream().forEach(task -> countHosts(task, 1));
    reindex(now);
  }

  int count() {
    return count;
  }

  /** Adds to {@code counts}, for each host, the waiting tasks that have data there. */
  void countByHost(Map<String, Integer> counts) {
    countsByHost.forEach((host, tasks) -> counts.merge(host, tasks, Integer::sum));
  }

  private void countHosts(int task, int change) {
    for (String host : preferences.get(task).hosts()) {
      countsByHost.merge(host, change, (tasks, more) -> tasks + more == 0 ? null : tasks + more);
    }
  }

  boolean anyMatch(IntPredicate which) {
    return pending.stream().anyMatch(which);
  }

  void add(int task) {
    if (!pending.get(task)) {
      pending.set(task);
      count++;
      countHosts(task, 1);
      index(task, true);
    }
  }

  void remove(int task) {
    if (pending.get(task)) {
      pending.clear(task);
      count--;
      countHosts(task, -1);
    }
  }

  void clear() {
    pending.clear();
    countsByHost.clear();
    count = 0;
  }

  /** Removes and returns the best task for {@code executor}, or -1. */
  int poll(ExecutorInfo executor, long now, IntPredicate allowed) {
    if (hasPreferences
        && indexedVersion != slots.version()
        && now - indexedAt >= count * REINDEX_PAUSE_NANOS_PER_TASK) {
      reindex(now);
    }
    for (Map.Entry<Tier, Map<String, Deque<Integer>>> entry : queues.entrySet()) {
      Tier tier = entry.getKey();
      Deque<Integer> queue =
          now - waitingSince >= tier.delay()
              ? entry.getValue().get(placeOf(executor, tier.level()))
              : null;
      int task = queue == null ? -1 : takeFrom(queue, allowed);
      if (task >= 0) {
        launchedNear |= tier.delay() == 0 && tier.level() != Level.NO_PREFERENCE;
        lackedNearTask |= tier.delay() > 0;
        return task;
      }
    }
    lackedNearTask = true;
    return -1;
  }

  /**
   * Every free slot has been offered. The wait starts again only if none went without, or a few
   * busy hosts would keep a stage to themselves while the others idle.
   */
  void offersEnded(long now) {
    waitingSince = launchedNear && !lackedNearTask ? now : waitingSince;
    launchedNear = false;
    lackedNearTask = false;
  }

  private void reindex(long now) {
    indexedVersion = slots.version();
    indexedAt = now;
    queues.clear();
    pending.stream().forEach(task -> index(task, false));
  }

  /** A task stands in several queues, and is cleared from the others only when they come to it. */
  private int takeFrom(Deque<Integer> queue, IntPredicate allowed) {
    for (Iterator<Integer> tasks = queue.iterator(); tasks.hasNext(); ) {
      int task = tasks.next();
      if (!pending.get(task)) {
        tasks.remove();
      } else if (allowed.test(task)) {
        tasks.remove();
        remove(task);
        return task;
      }
    }
    return -1;
  }

  private String placeOf(ExecutorInfo executor, Level level) {
    return switch (level) {
      case PROCESS -> executor.id();
      case NODE -> executor.host();
      case RACK -> slots.rackOf(executor.host()).orElse(ANYWHERE);
      case NO_PREFERENCE, ANY -> ANYWHERE;
    };
  }

  /**
   * Only places where an executor is add to the delay, since waiting for others would be in vain.
   */
  private void index(int task, boolean first) {
    Preference preference = preferences.get(task);
    if (preference.hosts().isEmpty()) {
      enqueue(task, ANY_SLOT, EVERYWHERE, place -> true, first);
      return;
    }
    long delay = 0;
    boolean inProcess =
        enqueue(
            task,
            new Tier(Level.PROCESS, delay),
            preference.executors(),
            slots::hasExecutor,
            first);
    delay += inProcess ? processWait : 0;
    boolean onNode =
        enqueue(task, new Tier(Level.NODE, delay), preference.hosts(), slots::hasHost, first);
    delay += onNode ? nodeWait : 0;
    List<String> racks =
        preference.hosts().stream()
            .flatMap(host -> slots.rackOf(host).stream())
            .distinct()
            .toList();
    boolean inRack = enqueue(task, new Tier(Level.RACK, delay), racks, slots::hasRack, first);
    delay += inRack ? rackWait : 0;
    enqueue(
        task,
        new Tier(inProcess || onNode || inRack ? Level.ANY : Level.NO_PREFERENCE, delay),
        EVERYWHERE,
        place -> true,
        first);
  }

  private boolean enqueue(
      int task, Tier tier, List<String> places, Predicate<String> exists, boolean first) {
    boolean any = false;
    for (String place : places) {

      Deque<Integer> queue =
          queues
              .computeIfAbsent(tier, unused -> new HashMap<>())
              .computeIfAbsent(place, unused -> new ArrayDeque<>());
      if (first) {
        queue.addFirst(task);
      } else {
        queue.addLast(task);
      }
      any |= exists.test(place);
    }
    return any;
  }
}
