package io.spindle.task;

import io.spindle.codec.Frames;
import java.util.List;

/** A slice's records: partition after partition, each in the order of the map tasks. */
public interface ShuffleInput extends Frames {
  /** An upper bound on the size of the input as stored, which may be compressed. */
  long storedBytes();

  /**
   * The size that the records would have if all partitions were alike. Unlike the size as stored,
   * which follows the map tasks' spills, it depends on the records alone.
   */
  long expectedBytes(int partitionCount);

  /** Samples that map tasks gave to {@link ShuffleWriter#commit}, one for each executor. */
  List<byte[]> samples();
}
