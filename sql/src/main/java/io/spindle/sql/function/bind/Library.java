package io.spindle.sql.function.bind;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The scalar functions, as the functions themselves see them. */
public interface Library extends Serializable {
  /**
   * @param name in lower case
   */
  @Nullable ScalarFunction find(String name);
}
