package io.spindle.task;

/** A counter for each {@link Metric}. Not thread-safe. */
@SuppressWarnings("EnumOrdinal") // Driver and executors run the same build.
public final class Metrics {
  private static final int COUNT = Metric.values().length;

  private final long[] counters;

  public Metrics() {
    this(new long[COUNT]);
  }

  /** Wraps what {@link #toArray} returned. */
  public Metrics(long[] counters) {
    this.counters = counters;
  }

  public void add(Metric metric, long amount) {
    counters[metric.ordinal()] += amount;
  }

  public void addAll(Metrics other) {
    for (int i = 0; i < COUNT; i++) {
      counters[i] += other.counters[i];
    }
  }

  public long get(Metric metric) {
    return counters[metric.ordinal()];
  }

  public long[] toArray() {
    return counters.clone();
  }
}
