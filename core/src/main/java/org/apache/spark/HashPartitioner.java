package org.apache.spark;

import io.spindle.codec.KeyHashes;
import org.jspecify.annotations.Nullable;

/** Places keys by their hash code, and enums by their name so that every JVM agrees. */
public class HashPartitioner extends Partitioner {
  private final int partitions;

  public HashPartitioner(int partitions) {
    if (partitions < 0) {
      throw new IllegalArgumentException(
          "The number of partitions cannot be negative, but is " + partitions + ".");
    }
    this.partitions = partitions;
  }

  @Override
  public int numPartitions() {
    return partitions;
  }

  @Override
  public int getPartition(@Nullable Object key) {
    return Math.floorMod(KeyHashes.portable(key), partitions);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof HashPartitioner that && that.numPartitions() == numPartitions();
  }

  @Override
  public int hashCode() {
    return partitions;
  }
}
