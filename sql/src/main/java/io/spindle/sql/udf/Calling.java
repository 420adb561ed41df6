package io.spindle.sql.udf;

import io.spindle.sql.vector.VectorBuilder;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A loop that calls a user's function for the rows of a batch. */
interface Calling {
  /**
   * @param arguments each gives a row's value, or null
   */
  void addResults(List<IntFunction<@Nullable Object>> arguments, int rows, VectorBuilder results);
}
