package io.spindle.monitor.tally;

import io.spindle.application.LocalProperties;
import io.spindle.event.EngineEvent;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.util.Map;

/** One job. */
final class JobTally implements Tally {
  private final EngineEvent.JobStarted started;
  private long end;
  private String failure = "";

  JobTally(EngineEvent.JobStarted started) {
    this.started = started;
  }

  EngineEvent.JobStarted started() {
    return started;
  }

  void ended(long time, String why) {
    end = time;
    failure = why;
  }

  @Override
  public void publish(Views views) {
    Map<String, String> properties = started.properties();
    views.put(
        new View.Job(
            started.jobId(),
            started.callSite(),
            properties.getOrDefault(LocalProperties.DESCRIPTION, ""),
            properties.getOrDefault(LocalProperties.GROUP, ""),
            Recorder.poolOf(properties),
            Recorder.stateOf(end, failure),
            started.time(),
            end,
            started.stages().stream()
                .map(
                    stage ->
                        new View.Planned(
                            stage.stageId(), stage.name(), stage.taskCount(), stage.parentIds()))
                .toList(),
            failure));
  }
}
