package io.spindle.exchange;

import io.spindle.protocol.TaskEnd;
import org.jspecify.annotations.Nullable;

/**
 * Map output could not be read. The driver recomputes it; the task that noticed is not to blame.
 */
public final class FetchFailedException extends RuntimeException {
  private final transient TaskEnd.FetchFailed report;

  FetchFailedException(TaskEnd.FetchFailed report, @Nullable Throwable cause) {
    super(report.reason(), cause);
    this.report = report;
  }

  public TaskEnd.FetchFailed report() {
    return report;
  }
}
