package io.spindle.shuffle.server;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/** What a block server has done since it started. Thread-safe. */
public final class Traffic {
  private final Map<Count, LongAdder> totals = new EnumMap<>(Count.class);

  /** The things that are counted. */
  public enum Count {
    SLICES_SERVED,
    BYTES_SERVED,
    SLICES_FAILED,
    CONNECTIONS_TURNED_AWAY,
    CONNECTIONS_DROPPED
  }

  Traffic() {
    for (Count count : Count.values()) {
      totals.put(count, new LongAdder());
    }
  }

  void add(Count count, long amount) {
    requireNonNull(totals.get(count)).add(amount);
  }

  public long get(Count count) {
    return requireNonNull(totals.get(count)).sum();
  }
}
