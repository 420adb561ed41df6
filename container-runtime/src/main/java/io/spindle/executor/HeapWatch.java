package io.spindle.executor;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/**
 * What the garbage collector has done. Its interfaces take a while to load, so until they have, it
 * knows nothing.
 */
final class HeapWatch {
  private volatile List<GarbageCollectorMXBean> collectors = List.of();
  private volatile List<MemoryPoolMXBean> survivorPools = List.of();

  void load() {
    // Concurrent collectors also count the cycles that pause nothing.
    collectors =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(each -> !each.getName().matches(".*(Cycles|Concurrent).*"))
            .toList();
    survivorPools =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && !pool.getName().contains("Eden"))
            .toList();
  }

  /** Negative until it is loaded. */
  long pausedMillis() {
    long total = collectors.isEmpty() ? -1 : 0;
    for (GarbageCollectorMXBean collector : collectors) {
      total += collector.getCollectionTime();
    }
    return total;
  }

  /** The most that has outlived a collection, garbage included. */
  long peakBytes() {
    return survivorPools.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum();
  }
}
