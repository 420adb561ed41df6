package org.apache.spark;

import io.spindle.task.TaskScope;
import java.io.File;

/** Finds the files that the application added, on the driver or in a task. */
public final class SparkFiles {
  private SparkFiles() {}

  public static String get(String name) {
    return new File(getRootDirectory(), name).getAbsolutePath();
  }

  public static String getRootDirectory() {
    TaskScope task = TaskScope.current();
    return (task != null
            ? task.services().executor().filesDirectory()
            : SparkContext.requireActive("SparkFiles").application().files().directory())
        .toString();
  }
}
