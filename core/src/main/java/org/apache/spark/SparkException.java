package org.apache.spark;

import io.spindle.secret.Secrets;
import org.jspecify.annotations.Nullable;

/** A failure of a job or of the engine. Checked, as in Spark, though no signature declares it. */
public class SparkException extends Exception implements SparkThrowable {
  public SparkException(String message) {
    super(hidden(message));
  }

  public SparkException(String message, @Nullable Throwable cause) {
    super(hidden(message), cause);
  }

  private static @Nullable String hidden(@Nullable String message) {
    return message == null ? null : Secrets.hide(message);
  }

  /** The failures of RDD jobs have no condition. */
  @Override
  public @Nullable String getCondition() {
    return null;
  }
}
