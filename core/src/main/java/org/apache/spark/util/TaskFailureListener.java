package org.apache.spark.util;

import org.apache.spark.TaskContext;

/** Called when a task fails, before its completion listeners. */
public interface TaskFailureListener extends java.util.EventListener {
  void onTaskFailure(TaskContext context, Throwable error);
}
