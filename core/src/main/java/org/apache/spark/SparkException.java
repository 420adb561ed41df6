package org.apache.spark;

import org.jspecify.annotations.Nullable;

/** A failure of a job or of the engine. Checked, as in Spark, though no signature declares it. */
public class SparkException extends Exception implements SparkThrowable {
  public SparkException(String message) {
    super(message);
  }

  public SparkException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** The failures of RDD jobs have no condition. */
  @Override
  public @Nullable String getCondition() {
    return null;
  }
}
