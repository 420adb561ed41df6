package io.spindle.backend;

import io.spindle.lineage.StageWork;
import java.util.List;
import java.util.Map;

/**
 * A request to run an action on some partitions of a node.
 *
 * @param properties the submitting thread's local properties, which tasks can read
 * @param callSite where the program asked, such as "count at Job.java:12"
 * @param repeatable whether a partition that has finished may run again, replacing its result
 */
public record Job(
    int id,
    StageWork<?> work,
    List<Integer> partitions,
    Map<String, String> properties,
    String callSite,
    boolean repeatable,
    Reveals reveals) {
  /** The property that, when "true", has cancelled tasks interrupted as well as flagged. */
  public static final String INTERRUPT_ON_CANCEL = "spark.job.interruptOnCancel";
}
