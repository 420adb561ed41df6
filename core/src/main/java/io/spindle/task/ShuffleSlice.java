package io.spindle.task;

/** The blocks of a shuffle in a range of reduce partitions and of map tasks. Ends are excluded. */
public record ShuffleSlice(int firstPartition, int endPartition, int firstMap, int endMap) {
  /** Some partitions, from every map task. */
  public static ShuffleSlice ofPartitions(int first, int end) {
    return new ShuffleSlice(first, end, 0, Integer.MAX_VALUE);
  }
}
