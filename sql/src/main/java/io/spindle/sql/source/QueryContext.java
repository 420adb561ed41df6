package io.spindle.sql.source;

import io.spindle.application.Application;
import io.spindle.conf.ApplicationSettings;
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

  /**
   * The number of tasks to plan for. It follows from the settings alone, so that every action
   * divides a Dataset alike, and draws the same random numbers, however many executors have come by
   * then.
   */
  public int slots() {
    return application
        .settings()
        .get(ApplicationSettings.DEFAULT_PARALLELISM)
        .orElse(application.executorShape().plannedSlots());
  }
}
