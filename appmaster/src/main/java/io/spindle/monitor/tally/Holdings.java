package io.spindle.monitor.tally;

import io.spindle.event.EngineEvent;

/** A sum of cached partitions. */
final class Holdings {
  int partitions;
  long heapBytes;
  long diskBytes;

  void add(EngineEvent.BlockStored block, int sign) {
    partitions += sign;
    heapBytes += sign * block.heapBytes();
    diskBytes += sign * block.diskBytes();
  }
}
