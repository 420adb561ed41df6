package io.spindle.scheduler.task;

import io.spindle.conf.Settings;
import io.spindle.protocol.ExecutorInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * The tasks of a set that wait for a slot, with delay scheduling: a task takes a slot further from
 * its data only after the set has gone some time without finding near work for every free slot.
 */
final class PendingTasks {
  private static final String ANYWHERE = "";
  private static final List<String> EVERYWHERE = List.of(ANYWHERE);
  private static final Tier ANY_SLOT = new Tier(Level.NO_PREFERENCE, 0);

  /** Keeps the passes over all tasks, as executors come and go, to about 1% of the time. */
  private static final long REINDEX_PAUSE_NANOS_PER_TASK = 100_000;

  private final List<Preference> preferences;
  private final boolean hasPreferences;
  private final Map<String, Integer> countsByHost = new HashMap<>();
  private final BitSet pending = new BitSet();
  private final long processWait;
  private final long nodeWait;
  private final long rackWait;
  private final Slots slots;
  private final Map<Tier, Map<String, Deque<Entry>>> queues = new TreeMap<>();

  /** For each task, the entry that counts in the queues. */
  private final Entry[] entries;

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

  /** A task, and the nearest level at which there was an executor for it when it was queued. */
  private record Entry(int task, Level nearest) {}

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
    this.indexedVersion = slots.version();
    this.indexedAt = now;
    this.entries = new Entry[count];
    pending.stream().forEach(task -> index(task, false));
  }

  int count() {
    return count;
  }

  /** Adds to {@code counts}, for each host, the unfinished tasks that have data there. */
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
      index(task, true);
    }
  }

  void succeeded(int task) {
    remove(task);
    countHosts(task, -1);
  }

  private void remove(int task) {
    count -= pending.get(task) ? 1 : 0;
    pending.clear(task);
  }

  void clear() {
    pending.clear();

    count = 0;
  }

  /** Removes and returns the best task for {@code executor}, or -1. */
  int poll(ExecutorInfo executor, long now, IntPredicate allowed) {
    if (hasPreferences
        && indexedVersion != slots.version()
        && now - indexedAt >= count * REINDEX_PAUSE_NANOS_PER_TASK) {
      reindex(now);
    }
    for (Map.Entry<Tier, Map<String, Deque<Entry>>> entry : queues.entrySet()) {
      Tier tier = entry.getKey();
      Deque<Entry> queue =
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
    pending.stream()
        .filter(task -> nearestLevel(preferences.get(task)) != entries[task].nearest())
        .forEach(task -> index(task, false));
  }

  /** A task stands in several queues, and is cleared from the others only when they come to it. */
  private int takeFrom(Deque<Entry> queue, IntPredicate allowed) {
    for (Iterator<Entry> tasks = queue.iterator(); tasks.hasNext(); ) {
      Entry entry = tasks.next();
      int task = entry.task();
      if (!pending.get(task) || entry.nearest() != entries[task].nearest()) {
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

  private Level nearestLevel(Preference preference) {
    if (preference.hosts().isEmpty()) {
      return Level.NO_PREFERENCE;
    } else if (preference.executors().stream().anyMatch(slots::hasExecutor)) {
      return Level.PROCESS;
    } else if (preference.hosts().stream().anyMatch(slots::hasHost)) {
      return Level.NODE;
    }
    return racksOf(preference).stream().anyMatch(slots::hasRack) ? Level.RACK : Level.NO_PREFERENCE;
  }

  private List<String> racksOf(Preference preference) {
    List<String> racks = new ArrayList<>();
    preference.hosts().forEach(host -> slots.rackOf(host).ifPresent(racks::add));
    return racks;
  }

  /**
   * Only levels that have an executor add to the delay, since waiting for others would be in vain.
   */
  private void index(int task, boolean first) {
    Preference preference = preferences.get(task);
    Level nearest = nearestLevel(preference);
    Entry entry = new Entry(task, nearest);
    entries[task] = entry;
    if (!preference.hosts().isEmpty()) {
      List<String> racks = racksOf(preference);
      long untilNode = nearest == Level.PROCESS ? processWait : 0;
      long untilRack = untilNode + (nearest.compareTo(Level.NODE) <= 0 ? nodeWait : 0);
      enqueue(entry, new Tier(Level.PROCESS, 0), preference.executors(), first);
      enqueue(entry, new Tier(Level.NODE, untilNode), preference.hosts(), first);
      enqueue(entry, new Tier(Level.RACK, untilRack), racks, first);
      if (nearest != Level.NO_PREFERENCE) {
        enqueue(
            entry,
            new Tier(Level.ANY, untilRack + (racks.isEmpty() ? 0 : rackWait)),
            EVERYWHERE,
            first);
        return;
      }
    }
    enqueue(entry, ANY_SLOT, EVERYWHERE, first);
  }

  private void enqueue(Entry entry, Tier tier, List<String> places, boolean first) {
    for (String place : places) {
      Deque<Entry> queue =
          queues
              .computeIfAbsent(tier, unused -> new HashMap<>())
              .computeIfAbsent(place, unused -> new ArrayDeque<>());
      if (first) {
        queue.addFirst(entry);
      } else {
        queue.addLast(entry);
      }
    }
  }
}
