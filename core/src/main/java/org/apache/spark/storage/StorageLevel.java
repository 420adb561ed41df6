package org.apache.spark.storage;

import java.io.Serializable;

/** Says where a persisted partition is kept, in what form and how many times. */
public class StorageLevel implements Serializable {
  private static final int DESERIALIZED = 1;
  private static final int OFF_HEAP = 2;
  private static final int MEMORY = 4;
  private static final int DISK = 8;

  private final int flags;
  private final int replication;

  public StorageLevel(int flags, int replication) {
    this.flags = flags;
    this.replication = replication;
  }

  public static StorageLevel NONE() {
    return new StorageLevel(0, 1);
  }

  public static StorageLevel MEMORY_ONLY() {
    return new StorageLevel(MEMORY | DESERIALIZED, 1);
  }

  public boolean useDisk() {
    return (flags & DISK) != 0;
  }

  public boolean useMemory() {
    return (flags & MEMORY) != 0;
  }

  public boolean useOffHeap() {
    return (flags & OFF_HEAP) != 0;
  }

  public boolean deserialized() {
    return (flags & DESERIALIZED) != 0;
  }

  public int replication() {
    return replication;
  }

  public boolean isValid() {
    return (useMemory() || useDisk()) && replication > 0;
  }

  public int toInt() {
    return flags;
  }
}
