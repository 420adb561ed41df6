package org.apache.spark.scheduler;

/** The result of a job that succeeded. */
public final class JobSucceeded$ implements JobResult {
  public static final JobSucceeded$ MODULE$ = new JobSucceeded$();

  private JobSucceeded$() {}

  @Override
  public String toString() {
    return "JobSucceeded";
  }
}
