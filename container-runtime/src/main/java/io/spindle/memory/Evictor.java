package io.spindle.memory;

/** Frees storage memory. It is called without the manager's lock, since it may write to disk. */
@FunctionalInterface
public interface Evictor {
  int NO_NODE = -1;

  /** Evicts one block that is not of node {@code sparedNodeId}; returns false if there is none. */
  boolean evictOne(int sparedNodeId);
}
