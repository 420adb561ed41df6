package org.apache.spark.util;

import org.apache.spark.TaskContext;

/** Called when a task ends, however it ends. */
public interface TaskCompletionListener extends java.util.EventListener {
  void onTaskCompletion(TaskContext context);
}
