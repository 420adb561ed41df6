package io.spindle.protocol;

/** An executor as the driver knows it. It has one task slot for each core. */
public record ExecutorInfo(String id, String host, int cores, BlockLocation blocks) {}
