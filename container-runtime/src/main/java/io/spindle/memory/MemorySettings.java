package io.spindle.memory;

import io.spindle.conf.Setting;

/** The settings behind {@link MemoryLayout}. */
public final class MemorySettings {
  static final Setting<Double> FRACTION =
      Setting.fraction("spark.memory.fraction")
          .doc("The part of the heap, less 300 MiB, that execution and storage share.")
          .defaultValue("0.6");

  static final Setting<Double> STORAGE_FRACTION =
      Setting.fraction("spark.memory.storageFraction")
          .doc("The part of the shared memory below which execution cannot evict cached blocks.")
          .defaultValue("0.5");

  static final Setting<Double> STATIC_STORAGE =
      Setting.fraction("spark.storage.memoryFraction")
          .doc(
              "The part of the heap for cached blocks. Setting it fixes the boundary with execution.")
          .defaultValue("0.6");

  static final Setting<Double> STATIC_STORAGE_SAFETY =
      Setting.fraction("spark.storage.safetyFraction")
          .doc(
              "The part of spark.storage.memoryFraction that is used. Setting it fixes the boundary.")
          .defaultValue("0.9");

  static final Setting<Double> STATIC_EXECUTION =
      Setting.fraction("spark.shuffle.memoryFraction")
          .doc(
              "The part of the heap for shuffles and sorts. Setting it fixes the boundary with storage.")
          .defaultValue("0.2");

  static final Setting<Double> STATIC_EXECUTION_SAFETY =
      Setting.fraction("spark.shuffle.safetyFraction")
          .doc(
              "The part of spark.shuffle.memoryFraction that is used. Setting it fixes the boundary.")
          .defaultValue("0.8");

  private MemorySettings() {}
}
