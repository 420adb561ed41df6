package io.spindle.backend;

import io.spindle.codec.EncodedRecords;
import io.spindle.lineage.MeasuringNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows one job. It is called on the scheduler's thread, so it must not wait or run user code.
 */
public interface JobObserver {
  /**
   * Delivers the result for {@code job.partitions().get(position)}. For a repeatable job it may
   * come again, and then replaces the earlier one.
   */
  void partitionDone(int position, EncodedRecords result);

  /** Comes just before {@link #succeeded} for the job of a {@link MeasuringNode}. */
  default void measured(List<MapSummary> mapOutputs) {}

  /** The last call, after every position is done and the accumulators are merged. */
  void succeeded();

  /** The last call. The caller of the action should throw a SparkException of these two. */
  void failed(String message, @Nullable Throwable cause);
}
