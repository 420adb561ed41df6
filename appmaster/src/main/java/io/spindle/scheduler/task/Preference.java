package io.spindle.scheduler.task;

import java.util.List;

/** Where a task's data is: cached in executors, or on the disks of hosts. */
public record Preference(List<String> executors, List<String> hosts) {
  public static final Preference NONE = new Preference(List.of(), List.of());
}
