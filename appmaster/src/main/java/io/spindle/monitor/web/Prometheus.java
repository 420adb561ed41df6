package io.spindle.monitor.web;

import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * An application's counters in Prometheus's text format, under the names that Spark gives its
 * executors'.
 */
final class Prometheus {
  private final StringBuilder text = new StringBuilder();
  private final List<View.Executor> executors;
  private final String application;

  private Prometheus(Views views) {
    executors =
        views.all(View.Executor.class).stream().filter(executor -> executor.end() == 0).toList();
    application =
        label("application_id", views.app().id())
            + ","
            + label("application_name", views.app().name());
  }

  static String of(Views views) {
    Prometheus out = new Prometheus(views);
    out.ofExecutors("rddBlocks", View.Executor::cachedPartitions);
    out.ofExecutors("memoryUsed_bytes", View.Executor::cachedHeapBytes);
    out.ofExecutors("diskUsed_bytes", View.Executor::cachedDiskBytes);
    out.ofExecutors("maxMemory_bytes", View.Executor::storageBytes);
    out.ofExecutors("maxTasks", View.Executor::slots);
    out.ofExecutors("activeTasks", executor -> executor.counts().running());
    out.ofExecutors("failedTasks_total", executor -> executor.counts().failed());
    out.ofExecutors("completedTasks_total", executor -> executor.counts().succeeded());
    out.ofExecutors(
        "totalDuration_seconds_total", executor -> executor.totals().runMillis() / 1000.0);
    out.ofExecutors("totalGCTime_seconds_total", executor -> executor.totals().gcMillis() / 1000.0);
    out.ofExecutors(
        "totalInputBytes_bytes_total", executor -> (double) executor.totals().inputBytes());
    out.ofExecutors(
        "totalShuffleRead_bytes_total", executor -> (double) executor.totals().shuffleReadBytes());
    out.ofExecutors(
        "totalShuffleWrite_bytes_total",
        executor -> (double) executor.totals().shuffleWriteBytes());
    out.ofExecutors(
        "totalSpill_bytes_total", executor -> (double) executor.totals().spilledBytes());
    out.byState("spindle_jobs", views.all(View.Job.class).stream().map(View.Job::state).toList());
    out.byState(
        "spindle_stages", views.all(View.Stage.class).stream().map(View.Stage::state).toList());
    return out.text.toString().strip();
  }

  private void ofExecutors(String suffix, Function<View.Executor, Number> value) {
    String name = declare("metrics_executor_" + suffix);
    executors.forEach(
        executor -> sample(name, label("executor_id", executor.id()), value.apply(executor)));
  }

  private void byState(String name, List<View.State> states) {
    declare(name);
    for (View.State state : View.State.values()) {
      sample(
          name,
          label("state", state.name().toLowerCase(Locale.ROOT)),
          Collections.frequency(states, state));
    }
  }

  private String declare(String name) {
    text.append("# TYPE %s %s\n".formatted(name, name.endsWith("_total") ? "counter" : "gauge"));
    return name;
  }

  private void sample(String name, String label, Number value) {
    text.append("%s{%s,%s} %s\n".formatted(name, application, label, value));
  }

  private static String label(String name, String value) {
    return name
        + "=\""
        + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")
        + "\"";
  }
}
