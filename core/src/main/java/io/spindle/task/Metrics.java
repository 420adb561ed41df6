package io.spindle.task;

import java.util.Arrays;

/**
 * A counter for each {@link Metric}, and the rows and time of any steps that are measured. Not
 * thread-safe.
 */
@SuppressWarnings("EnumOrdinal") // Driver and executors run the same build.
public final class Metrics {
  private static final int COUNT = Metric.values().length;

  private static final int STEP_WIDTH = 3;

  /** The metrics, and then a node's id, rows and nanoseconds for each step. */
  private long[] counters;

  private long stepNanos;

  /** Takes the measurements of one step. */
  @FunctionalInterface
  public interface StepVisitor {
    void visit(int nodeId, long rows, long nanos);
  }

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

  /** Returns the place to give to {@link #addToStep}. */
  public int openStep(int nodeId) {
    int place = counters.length;
    counters = Arrays.copyOf(counters, place + STEP_WIDTH);
    counters[place] = nodeId;
    return place;
  }

  public void addToStep(int place, long rows, long nanos) {
    counters[place + 1] += rows;
    counters[place + 2] += nanos;
    stepNanos += nanos;
  }

  /**
   * The time given to all steps so far, by which a step can tell its own from that of its inputs.
   */
  public long stepNanos() {
    return stepNanos;
  }

  public void forEachStep(StepVisitor visitor) {
    for (int place = COUNT; place < counters.length; place += STEP_WIDTH) {
      visitor.visit((int) counters[place], counters[place + 1], counters[place + 2]);
    }
  }

  /** Leaves out the steps. */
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
