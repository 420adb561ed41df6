package org.apache.spark;

import io.spindle.application.LocalProperties;
import io.spindle.status.StatusStore;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Reports on running and recent jobs and stages. */
public class SparkStatusTracker {
  private final StatusStore status;

  SparkStatusTracker(StatusStore status) {
    this.status = status;
  }

  /** A null group selects the jobs that have none. */
  public int[] getJobIdsForGroup(@Nullable String group) {
    return status.jobIds(
        properties -> Objects.equals(group, properties.get(LocalProperties.GROUP)));
  }

  public int[] getJobIdsForTag(String tag) {
    return status.jobIds(properties -> LocalProperties.tagsIn(properties).contains(tag));
  }

  public int[] getActiveJobIds() {
    return status.activeJobIds();
  }

  public int[] getActiveStageIds() {
    return status.activeStageIds();
  }

  public Option<SparkJobInfo> getJobInfo(int jobId) {
    return Option.apply(status.job(jobId));
  }

  public Option<SparkStageInfo> getStageInfo(int stageId) {
    return Option.apply(status.stage(stageId));
  }

  public SparkExecutorInfo[] getExecutorInfos() {
    return status.executors();
  }
}
