package org.apache.spark.storage;

import io.spindle.pipeline.Shareable;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Says where a persisted partition is kept, in what form and how many times. */
public class StorageLevel implements Shareable, Cloneable {
  private static final int DESERIALIZED = 1;
  private static final int OFF_HEAP = 2;
  private static final int MEMORY = 4;
  private static final int DISK = 8;
  private static final int MAX_REPLICATION = 39;

  // Programs compare levels with ==, so each exists once.
  private static final Map<Integer, StorageLevel> CANONICAL = new ConcurrentHashMap<>();

  private final int flags;
  private final int replication;

  public StorageLevel() {
    this(0, 1);
  }

  public StorageLevel(
      boolean useDisk,
      boolean useMemory,
      boolean useOffHeap,
      boolean deserialized,
      int replication) {
    this(
        (useDisk ? DISK : 0)
            | (useMemory ? MEMORY : 0)
            | (useOffHeap ? OFF_HEAP : 0)
            | (deserialized ? DESERIALIZED : 0),
        replication);
  }

  public StorageLevel(int flags, int replication) {
    if (replication > MAX_REPLICATION) {
      throw new IllegalArgumentException(
          "A partition can have at most " + MAX_REPLICATION + " copies, not " + replication + ".");
    }
    this.flags = flags;
    this.replication = replication;
  }

  public static StorageLevel apply(int flags, int replication) {
    return new StorageLevel(flags, replication).canonical();
  }

  public static StorageLevel apply(
      boolean useDisk, boolean useMemory, boolean deserialized, int replication) {
    return apply(useDisk, useMemory, false, deserialized, replication);
  }

  public static StorageLevel apply(
      boolean useDisk,
      boolean useMemory,
      boolean useOffHeap,
      boolean deserialized,
      int replication) {
    return new StorageLevel(useDisk, useMemory, useOffHeap, deserialized, replication).canonical();
  }

  private StorageLevel canonical() {
    return CANONICAL.computeIfAbsent(hashCode(), key -> this);
  }

  public static StorageLevel NONE() {
    return apply(0, 1);
  }

  public static StorageLevel DISK_ONLY() {
    return apply(DISK, 1);
  }

  public static StorageLevel DISK_ONLY_2() {
    return apply(DISK, 2);
  }

  public static StorageLevel DISK_ONLY_3() {
    return apply(DISK, 3);
  }

  public static StorageLevel MEMORY_ONLY() {
    return apply(MEMORY | DESERIALIZED, 1);
  }

  public static StorageLevel MEMORY_ONLY_2() {
    return apply(MEMORY | DESERIALIZED, 2);
  }

  public static StorageLevel MEMORY_ONLY_SER() {
    return apply(MEMORY, 1);
  }

  public static StorageLevel MEMORY_ONLY_SER_2() {
    return apply(MEMORY, 2);
  }

  public static StorageLevel MEMORY_AND_DISK() {
    return apply(DISK | MEMORY | DESERIALIZED, 1);
  }

  public static StorageLevel MEMORY_AND_DISK_2() {
    return apply(DISK | MEMORY | DESERIALIZED, 2);
  }

  public static StorageLevel MEMORY_AND_DISK_SER() {
    return apply(DISK | MEMORY, 1);
  }

  public static StorageLevel MEMORY_AND_DISK_SER_2() {
    return apply(DISK | MEMORY, 2);
  }

  public static StorageLevel OFF_HEAP() {
    return apply(DISK | MEMORY | OFF_HEAP, 1);
  }

  public static StorageLevel fromString(String name) {
    return switch (name) {
      case "NONE" -> NONE();
      case "DISK_ONLY" -> DISK_ONLY();
      case "DISK_ONLY_2" -> DISK_ONLY_2();
      case "DISK_ONLY_3" -> DISK_ONLY_3();
      case "MEMORY_ONLY" -> MEMORY_ONLY();
      case "MEMORY_ONLY_2" -> MEMORY_ONLY_2();
      case "MEMORY_ONLY_SER" -> MEMORY_ONLY_SER();
      case "MEMORY_ONLY_SER_2" -> MEMORY_ONLY_SER_2();
      case "MEMORY_AND_DISK" -> MEMORY_AND_DISK();
      case "MEMORY_AND_DISK_2" -> MEMORY_AND_DISK_2();
      case "MEMORY_AND_DISK_SER" -> MEMORY_AND_DISK_SER();
      case "MEMORY_AND_DISK_SER_2" -> MEMORY_AND_DISK_SER_2();
      case "OFF_HEAP" -> OFF_HEAP();
      default ->
          throw new IllegalArgumentException(
              "Invalid StorageLevel: "
                  + name
                  + ". Use a name such as MEMORY_ONLY or MEMORY_AND_DISK_SER_2.");
    };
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

  public String description() {
    return (useDisk() ? "Disk " : "")
        + (useMemory() ? useOffHeap() ? "Memory (off heap) " : "Memory " : "")
        + (deserialized() ? "Deserialized " : "Serialized ")
        + replication
        + "x Replicated";
  }

  @Override
  public StorageLevel clone() {
    return new StorageLevel(flags, replication);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StorageLevel that
        && flags == that.flags
        && replication == that.replication;
  }

  @Override
  public int hashCode() {
    return flags * 41 + replication;
  }

  @Override
  public String toString() {
    return "StorageLevel("
        + (useDisk() ? "disk, " : "")
        + (useMemory() ? "memory, " : "")
        + (useOffHeap() ? "offheap, " : "")
        + (deserialized() ? "deserialized, " : "")
        + replication
        + " replicas)";
  }
}
