package io.spindle.memory;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;

/** The memory that an executor may use outside its heap, which counts towards its container. */
public final class OffHeapSettings {
  public static final Setting<Boolean> ENABLED =
      Setting.flag("spark.memory.offHeap.enabled")
          .doc("Whether executors get spark.memory.offHeap.size on top of heap and overhead.")
          .defaultValue("false");

  public static final Setting<Bytes> SIZE =
      Setting.bytes("spark.memory.offHeap.size", Bytes.ONE)
          .doc("Memory outside the heap for each executor, if spark.memory.offHeap.enabled is set.")
          .defaultValue("0");

  private OffHeapSettings() {}
}
