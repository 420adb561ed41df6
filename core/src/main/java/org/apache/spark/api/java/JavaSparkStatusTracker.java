package org.apache.spark.api.java;

import org.apache.spark.SparkContext;
import org.apache.spark.SparkExecutorInfo;
import org.apache.spark.SparkJobInfo;
import org.apache.spark.SparkStageInfo;
import org.jspecify.annotations.Nullable;

/**
 * Reports on running and recent jobs and stages. What it does not know, or has forgotten, is null.
 */
public class JavaSparkStatusTracker {
  private final SparkContext sc;

  public JavaSparkStatusTracker(SparkContext sc) {
    this.sc = sc;
  }

  public int[] getJobIdsForGroup(@Nullable String group) {
    return sc.statusTracker().getJobIdsForGroup(group);
  }

  public int[] getActiveJobIds() {
    return sc.statusTracker().getActiveJobIds();
  }

  public int[] getActiveStageIds() {
    return sc.statusTracker().getActiveStageIds();
  }

  public @Nullable SparkJobInfo getJobInfo(int jobId) {
    return sc.application().status().job(jobId);
  }

  public @Nullable SparkStageInfo getStageInfo(int stageId) {
    return sc.application().status().stage(stageId);
  }

  public SparkExecutorInfo[] getExecutorInfos() {
    return sc.statusTracker().getExecutorInfos();
  }
}
