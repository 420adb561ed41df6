package io.spindle.monitor.tally;

import io.spindle.event.EngineEvent;
import io.spindle.event.ExecutorFacts;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import io.spindle.task.Metric;

/** One executor. */
final class ExecutorTally implements Tally {
  final Work work = new Work();
  final Holdings cached = new Holdings();
  private final EngineEvent.ExecutorAdded added;
  private long peakBytes;
  private long end;
  private String reason = "";

  ExecutorTally(EngineEvent.ExecutorAdded added) {
    this.added = added;
  }

  int slots() {
    return added.cores();
  }

  void ended(EngineEvent.TaskEnded task) {
    work.ended(task);
    peakBytes = Math.max(peakBytes, task.metrics().get(Metric.PEAK_HEAP_BYTES));
  }

  void removed(long time, String why) {
    end = time;
    reason = why;
  }

  @Override
  public void publish(Views views) {
    ExecutorFacts facts = added.facts();
    views.put(
        new View.Executor(
            added.executorId(),
            added.host(),
            added.cores(),
            added.time(),
            end,
            reason,
            facts.container(),
            facts.logs(),
            facts.heapBytes(),
            facts.managedBytes(),
            facts.executionBytes(),
            facts.storageBytes(),
            peakBytes,
            cached.partitions,
            cached.heapBytes,
            cached.diskBytes,
            work.counts(),
            work.totals()));
  }
}
