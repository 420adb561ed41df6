package io.spindle.task;

import io.spindle.codec.RecordCodec;
import java.util.Iterator;
import java.util.function.Supplier;
import org.apache.spark.storage.StorageLevel;

/** What the executor does for one task. Whatever it hands out is released when the task ends. */
public interface TaskServices {
  ExecutorServices executor();

  RecordCodec codec();

  /** Opens an empty account of execution memory. */
  MemoryAccount openMemoryAccount();

  /** The records that the driver sent along to describe a partition of a source. */
  <T> Iterator<T> inputOf(int nodeId, int partition);

  /** Starts this task's output for a shuffle with {@code partitionCount} readers. */
  ShuffleWriter writeShuffle(int shuffleId, int partitionCount);

  ShuffleInput readShuffle(int shuffleId, ShuffleSlice slice);

  default ShuffleInput readShuffle(int shuffleId, int partition) {
    return readShuffle(shuffleId, ShuffleSlice.ofPartitions(partition, partition + 1));
  }

  /**
   * A value that the first task of this stage to ask makes, while the executor's other tasks wait.
   *
   * @param key tells the stage's values apart
   */
  <T> T shared(long key, Supplier<StageValue<T>> maker);

  /** A persisted partition: read from wherever it is kept, or else computed and kept. */
  <T> Iterator<T> cached(int nodeId, int partition, StorageLevel level, Computation<T> computation)
      throws Exception;

  /**
   * Gives what an aggregation made of a shuffle's partition, and tells the driver its digest if it
   * is short and is read to the end.
   */
  default <T> Iterator<T> digested(int shuffleId, int partition, Iterator<T> totals) {
    return totals;
  }

  /** Asks the driver whether this attempt is the one that may publish its partition's output. */
  boolean requestCommit();

  /** Computes a partition. */
  @FunctionalInterface
  interface Computation<T> {
    Iterator<T> start() throws Exception;
  }
}
