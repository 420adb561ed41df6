package io.spindle.simulation;

import io.spindle.scheduler.task.Clock;
import java.util.Comparator;
import java.util.PriorityQueue;

/** Simulated time, and what is due to happen in it. */
final class Timeline implements Clock {
  private final PriorityQueue<Event> events =
      new PriorityQueue<>(Comparator.comparingLong(Event::millis).thenComparingLong(Event::order));
  private long now;
  private long scheduled;

  private record Event(long millis, long order, Runnable action) {}

  void after(long millis, Runnable action) {
    events.add(new Event(now + millis, scheduled++, action));
  }

  void every(long millis, Runnable action) {
    after(
        millis,
        () -> {
          action.run();
          every(millis, action);
        });
  }

  void step() {
    Event next = events.remove();
    now = next.millis();
    next.action().run();
  }

  /** Like {@link System#nanoTime}, it starts anywhere, and it overflows during the run. */
  @Override
  public long nanos() {
    return Long.MAX_VALUE - 2_000_000_000L + now * 1_000_000;
  }

  @Override
  public long wallMillis() {
    return now;
  }
}
