package io.spindle.protocol;

/** A block file of one part. */
public record BlockFile(BlockLocation location, String name, long length) {}
