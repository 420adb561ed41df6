package io.spindle.protocol;

import io.spindle.event.ExecutorFacts;

/** An executor as the driver knows it. Its cores are counted in task slots. */
public record ExecutorInfo(
    String id, String host, int cores, BlockLocation blocks, ExecutorFacts facts) {
  /** The id of local mode's executor, which lives and dies with the driver. */
  public static final String DRIVER = "driver";
}
