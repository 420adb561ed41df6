package org.apache.spark;

import io.spindle.task.ExecutorServices;
import io.spindle.task.TaskScope;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** The process that code is running in: the driver or an executor. */
public class SparkEnv {
  private final String executorId;
  private final Map<String, String> settings;

  private SparkEnv(String executorId, Map<String, String> settings) {
    this.executorId = executorId;
    this.settings = settings;
  }

  /** Null where there is neither a task nor a running context. */
  public static @Nullable SparkEnv get() {
    TaskScope task = TaskScope.current();
    if (task != null) {
      ExecutorServices executor = task.services().executor();
      return new SparkEnv(executor.id(), executor.settings().asMap());
    }
    Option<SparkContext> context = SparkContext.getActive();
    return context.isEmpty()
        ? null
        : new SparkEnv("driver", context.get().conf().getAllAsJavaMap());
  }

  public String executorId() {
    return executorId;
  }

  public SparkConf conf() {
    SparkConf conf = new SparkConf(false);
    settings.forEach(conf::set);
    return conf;
  }
}
