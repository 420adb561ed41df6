package io.spindle.lineage;

import io.spindle.pipeline.Shareable;

/** An edge from a node to one of its parents. */
public sealed interface Dependency extends Shareable permits Narrow, Shuffle {
  Node<?> parent();
}
