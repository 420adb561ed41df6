package org.apache.spark;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A failure that may carry one of Spark's error conditions. */
public interface SparkThrowable {
  @Nullable String getCondition();

  default @Nullable String getErrorClass() {
    return getCondition();
  }

  default @Nullable String getSqlState() {
    return null;
  }

  default Map<String, String> getMessageParameters() {
    return Map.of();
  }
}
