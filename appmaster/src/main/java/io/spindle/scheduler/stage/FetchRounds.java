package io.spindle.scheduler.stage;

import io.spindle.protocol.BlockLocation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The attempts at a stage, since its last whole one, that found some of their input unreadable. */
final class FetchRounds {
  /** For each such attempt, the places that it could not read from. */
  private final List<Set<BlockLocation>> past = new ArrayList<>();

  private Set<BlockLocation> current = new HashSet<>();
  private boolean missedCache;
  private int cacheMisses;

  void couldNotFetch(BlockLocation location) {
    current.add(location);
  }

  void couldNotReadCache() {
    missedCache = true;
  }

  void attemptEnded(boolean whole) {
    if (whole) {
      past.clear();
      cacheMisses = 0;
    } else if (missedCache) {
      cacheMisses++;
    } else if (!current.isEmpty()) {
      past.add(current);
    }
    current = new HashSet<>();
    missedCache = false;
  }

  /** Tasks often notice a preempted executor before the cluster reports it. */
  void excuse(Predicate<BlockLocation> where) {
    current.removeIf(where);
    past.removeIf(round -> round.removeIf(where) && round.isEmpty());
  }

  int count() {
    return past.size() + cacheMisses;
  }
}
