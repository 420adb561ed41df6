package io.spindle.protocol;

/** One partition of a node. */
public record BlockId(int nodeId, int partition) {}
