package io.spindle.sql.operator;

import io.spindle.sql.vector.Batches;
import java.io.Serializable;
import java.util.List;

/** One step of a stage. */
public interface Operator extends Serializable {
  /**
   * Starts the step for one partition.
   *
   * @param inputs which do no work until they are first read
   */
  Batches open(List<Batches> inputs, Execution execution);

  /** Whether it numbers its rows or draws for them, so that their order decides its result. */
  default boolean readsByPosition() {
    return false;
  }
}
