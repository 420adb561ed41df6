package io.spindle.status;

import io.spindle.error.Unchecked;
import io.spindle.event.EngineEvent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.spark.util.AccumulatorV2;

/**
 * Reports the values of named accumulators as they change. It belongs to the scheduler's thread.
 */
public final class NamedAccumulators {
  private static final long PAUSE_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final int MOST_ELEMENTS = 20;

  private final Map<Long, AccumulatorV2<?, ?>> changed = new LinkedHashMap<>();
  private long lastReport = System.nanoTime();

  public void changed(AccumulatorV2<?, ?> accumulator) {
    if (accumulator.name().isDefined()) {
      changed.put(accumulator.id(), accumulator);
    }
  }

  /** A value may be long, so it is read at the end of a stage, and otherwise only now and then. */
  public void reportAfter(EngineEvent event, Consumer<EngineEvent> events) {
    if (!changed.isEmpty()
        && (event instanceof EngineEvent.StageEnded
            || event instanceof EngineEvent.JobEnded
            || System.nanoTime() - lastReport > PAUSE_NANOS)) {
      changed.forEach(
          (id, accumulator) ->
              events.accept(
                  new EngineEvent.AccumulatorChanged(
                      id, accumulator.name().get(), textOf(accumulator))));
      changed.clear();
      lastReport = System.nanoTime();
    }
  }

  private static String textOf(AccumulatorV2<?, ?> accumulator) {
    try {
      Object value = accumulator.value();
      return value instanceof Collection<?> many && many.size() > MOST_ELEMENTS
          ? many.size() + " values"
          : String.valueOf(value);
    } catch (Throwable e) {
      return "unreadable: " + Unchecked.describe(e);
    }
  }
}
