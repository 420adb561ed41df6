package org.apache.spark.scheduler.cluster;

/** Where an executor runs, and with how many cores. */
public class ExecutorInfo {
  private final String executorHost;
  private final int totalCores;

  public ExecutorInfo(String executorHost, int totalCores) {
    this.executorHost = executorHost;
    this.totalCores = totalCores;
  }

  public String executorHost() {
    return executorHost;
  }

  public int totalCores() {
    return totalCores;
  }
}
