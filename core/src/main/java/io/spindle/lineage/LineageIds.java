package io.spindle.lineage;

import java.util.concurrent.atomic.AtomicInteger;

/** Numbers one application's nodes and shuffles. Thread-safe. */
public final class LineageIds {
  private final AtomicInteger nodes = new AtomicInteger();
  private final AtomicInteger shuffles = new AtomicInteger();

  int nextNode() {
    return nodes.getAndIncrement();
  }

  int nextShuffle() {
    return shuffles.getAndIncrement();
  }
}
