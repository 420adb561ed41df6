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
 * its data only after the set has gone some time without getting one that is near.
 */
final class PendingTasks {
  private static final String ANYWHERE = "";
  private static final List<String> EVERYWHERE = List.of(ANYWHERE);
  private static final Tier ANY_SLOT = new Tier(Level.NO_PREFERENCE, 0);

  private final List<Preference> preferences;
  private final BitSet pending = new BitSet();
  private final long processWait;
  private final long nodeWait;
  private final long rackWait;
  private final Slots slots;
  private final Map<Tier, Map<String, Deque<Integer>>> queues = new TreeMap<>();
  private int count;
  private long lastNearLaunch;
  private long indexedVersion = -1;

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
    this.lastNearLaunch = now;
    pending.set(0, count);
  }

  int count() {
    return count;
  }

  /** Adds to {@code counts}, for each host, the waiting tasks that have data there. */
  void countByHost(Map<String, Integer> counts) {
    pending.stream()
        .forEach(
            task ->
                preferences.get(task).hosts().forEach(host -> counts.merge(host, 1, Integer::sum)));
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

  void remove(int task) {
    count -= pending.get(task) ? 1 : 0;
    pending.clear(task);
  }

  void clear() {
    pending.clear();
    count = 0;
  }

  /** Removes and returns the best task for {@code executor}, or -1. */
  int poll(ExecutorInfo executor, long now, IntPredicate allowed) {
    if (indexedVersion != slots.version()) {
      indexedVersion = slots.version();
      queues.clear();
      pending.stream().forEach(task -> index(task, false));
    }
    for (Map.Entry<Tier, Map<String, Deque<Integer>>> entry : queues.entrySet()) {
      Tier tier = entry.getKey();
      Deque<Integer> queue =
          now - lastNearLaunch >= tier.delay()
              ? entry.getValue().get(placeOf(executor, tier.level()))
              : null;
      int task = queue == null ? -1 : takeFrom(queue, allowed);
      if (task >= 0) {
        lastNearLaunch =
            tier.delay() == 0 && tier.level() != Level.NO_PREFERENCE ? now : lastNearLaunch;
        return task;
      }
    }
    return -1;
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

  /** Only places where an executor is count, since waiting for any other would be in vain. */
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
      if (exists.test(place)) {
        Deque<Integer> queue =
            queues
                .computeIfAbsent(tier, unused -> new HashMap<>())
                .computeIfAbsent(place, unused -> new ArrayDeque<>());
        if (first) {
          queue.addFirst(task);
        } else {
          queue.addLast(task);
        }
        any = true;
      }
    }
    return any;
  }
}
