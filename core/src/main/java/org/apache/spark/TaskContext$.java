package org.apache.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** How Java code written for Scala's companion object finds the task. */
public final class TaskContext$ implements Serializable {
  public static final TaskContext$ MODULE$ = new TaskContext$();

  private TaskContext$() {}

  public @Nullable TaskContext get() {
    return TaskContext.get();
  }

  public int getPartitionId() {
    return TaskContext.getPartitionId();
  }
}
