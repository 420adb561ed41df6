package io.spindle.sql.source;

import io.spindle.application.Application;
import io.spindle.conf.Settings;

/**
 * Where a query runs, on the driver.
 *
 * @param settings the session's, as they were when the query began
 */
public record QueryContext(Application application, Settings settings) {
  public int batchSize() {
    return settings.get(SqlSettings.BATCH_SIZE);
  }

  /** The number of tasks that can run at once. */
  public int slots() {
    return application.defaultParallelism();
  }
}
