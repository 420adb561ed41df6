package io.spindle.monitor.tally;

import io.spindle.event.EngineEvent;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import org.jspecify.annotations.Nullable;

/** One attempt at a stage. */
final class StageTally implements Tally {
  final Work work = new Work();
  private final EngineEvent.StageStarted started;
  private final int query;
  private @Nullable TaskSample sample = new TaskSample();
  private View.Spread millis = new View.Spread(0, 0, 0, 0, 0);
  private View.Spread bytes = millis;
  private int slots;
  private long end;
  private String failure = "";

  StageTally(EngineEvent.StageStarted started, int query, int slots) {
    this.started = started;
    this.query = query;
    this.slots = slots;
  }

  int attempt() {
    return started.stage().attempt();
  }

  void started(EngineEvent.TaskSummary task, int slotsNow) {
    slots = Math.max(slots, slotsNow);
    work.started();
    if (sample != null) {
      sample.started(task);
    }
  }

  void ended(EngineEvent.TaskEnded task) {
    work.ended(task);
    if (sample != null) {
      sample.ended(task);
    }
  }

  void ended(long time, String why) {
    end = time;
    failure = why;
  }

  /** Keeps only the spreads. */
  void forgetTasks() {
    measure();
    sample = null;
  }

  private void measure() {
    if (sample != null) {
      millis = sample.millis();
      bytes = sample.bytes();
    }
  }

  @Override
  public void publish(Views views) {
    EngineEvent.StageSummary stage = started.stage();
    measure();
    views.put(
        new View.Stage(
            stage.stageId(),
            stage.attempt(),
            stage.name(),
            Recorder.poolOf(started.properties()),
            Recorder.stateOf(end, failure),
            started.time(),
            end,
            stage.taskCount(),
            slots,
            work.counts(),
            work.totals(),
            millis,
            bytes,
            started.steps().stream()
                .map(
                    step ->
                        new View.Step(
                            step.nodeId(), step.callSite(), step.partitions(), step.storageLevel()))
                .toList(),
            query,
            failure));
    if (sample != null) {
      views.put(new View.Tasks(stage.stageId(), stage.attempt(), sample.tasks()));
    }
  }
}
