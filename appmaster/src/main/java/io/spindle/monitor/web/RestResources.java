package io.spindle.monitor.web;

import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Views with the field names of Spark's REST API, newest first. */
record RestResources(Views views) {
  static final String SPARK_VERSION = org.apache.spark.SparkContext.API_VERSION;

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'GMT'").withZone(ZoneOffset.UTC);

  /** Names and values in turn. As in Spark, a field without a value is left out. */
  private static Map<String, Object> fields(Object... pairs) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      if (!pairs[i + 1].equals("")) {
        fields.put((String) pairs[i], pairs[i + 1]);
      }
    }
    return fields;
  }

  private static String time(long millis) {
    return millis == 0 ? "" : TIME.format(Instant.ofEpochMilli(millis));
  }

  static Map<String, Object> application(String name, View.App app) {
    return fields(
        "id",
        name,
        "name",
        app.name(),
        "attempts",
        List.of(
            fields(
                "startTime",
                time(app.start()),
                "endTime",
                time(app.end()),
                "duration",
                Math.max(0, app.end() - app.start()),
                "sparkUser",
                app.user(),
                "completed",
                app.end() != 0,
                "appSparkVersion",
                SPARK_VERSION,
                "startTimeEpoch",
                app.start(),
                "endTimeEpoch",
                app.end() == 0 ? -1 : app.end())));
  }

  private <V extends View> Stream<V> newestFirst(Class<V> kind, ToLongFunction<V> order) {
    return views.all(kind).stream().sorted(Comparator.comparingLong(order).reversed());
  }

  List<Map<String, Object>> jobs() {
    Map<Integer, List<View.Stage>> attempts =
        views.all(View.Stage.class).stream().collect(Collectors.groupingBy(View.Stage::id));
    return newestFirst(View.Job.class, View.Job::id)
        .map(
            job -> {
              List<View.Stage> ran =
                  job.stages().stream()
                      .flatMap(stage -> attempts.getOrDefault(stage.id(), List.of()).stream())
                      .toList();
              List<View.Planned> skipped =
                  job.stages().stream()
                      .filter(stage -> job.end() != 0 && !attempts.containsKey(stage.id()))
                      .toList();
              return fields(
                  "jobId",
                  job.id(),
                  "name",
                  job.name(),
                  "description",
                  job.description(),
                  "jobGroup",
                  job.group(),
                  "submissionTime",
                  time(job.start()),
                  "completionTime",
                  time(job.end()),
                  "status",
                  job.state(),
                  "stageIds",
                  job.stages().stream().map(View.Planned::id).toList(),
                  "numTasks",
                  job.stages().stream().mapToInt(View.Planned::tasks).sum(),
                  "numActiveTasks",
                  ran.stream().mapToInt(stage -> stage.counts().running()).sum(),
                  "numCompletedTasks",
                  ran.stream().mapToInt(stage -> stage.counts().succeeded()).sum(),
                  "numSkippedTasks",
                  skipped.stream().mapToInt(View.Planned::tasks).sum(),
                  "numFailedTasks",
                  ran.stream().mapToInt(stage -> stage.counts().failed()).sum(),
                  "numKilledTasks",
                  ran.stream().mapToInt(stage -> stage.counts().killed()).sum(),
                  "numActiveStages",
                  count(ran, View.State.RUNNING),
                  "numCompletedStages",
                  count(ran, View.State.SUCCEEDED),
                  "numSkippedStages",
                  skipped.size(),
                  "numFailedStages",
                  count(ran, View.State.FAILED));
            })
        .toList();
  }

  private static long count(List<View.Stage> stages, View.State state) {
    return stages.stream().filter(stage -> stage.state() == state).count();
  }

  List<Map<String, Object>> stages() {
    return newestFirst(View.Stage.class, stage -> 1000L * stage.id() + stage.attempt())
        .map(
            stage -> {
              View.Totals totals = stage.totals();
              String status =
                  switch (stage.state()) {
                    case RUNNING -> "ACTIVE";
                    case SUCCEEDED -> "COMPLETE";
                    case FAILED -> "FAILED";
                  };
              return fields(
                  "status",
                  status,
                  "stageId",
                  stage.id(),
                  "attemptId",
                  stage.attempt(),
                  "name",
                  stage.name(),
                  "schedulingPool",
                  stage.pool(),
                  "numTasks",
                  stage.tasks(),
                  "numActiveTasks",
                  stage.counts().running(),
                  "numCompleteTasks",
                  stage.counts().succeeded(),
                  "numFailedTasks",
                  stage.counts().failed(),
                  "numKilledTasks",
                  stage.counts().killed(),
                  "submissionTime",
                  time(stage.start()),
                  "completionTime",
                  time(stage.end()),
                  "failureReason",
                  stage.failure(),
                  "executorRunTime",
                  totals.runMillis(),
                  "jvmGcTime",
                  totals.gcMillis(),
                  "resultSize",
                  totals.resultBytes(),
                  "diskBytesSpilled",
                  totals.spilledBytes(),
                  "inputBytes",
                  totals.inputBytes(),
                  "inputRecords",
                  totals.inputRecords(),
                  "outputBytes",
                  totals.outputBytes(),
                  "outputRecords",
                  totals.outputRecords(),
                  "shuffleReadBytes",
                  totals.shuffleReadBytes(),
                  "shuffleWriteBytes",
                  totals.shuffleWriteBytes(),
                  "shuffleWriteRecords",
                  totals.shuffleWriteRecords(),
                  "rddIds",
                  stage.steps().stream().map(View.Step::id).toList());
            })
        .toList();
  }

  Optional<List<Map<String, Object>>> tasks(String stage) {
    return views
        .find(View.Tasks.class, stage)
        .map(
            tasks ->
                tasks.tasks().stream()
                    .map(
                        task ->
                            fields(
                                "taskId",
                                task.id(),
                                "index",
                                task.partition(),
                                "partitionId",
                                task.partition(),
                                "attempt",
                                task.attempt(),
                                "launchTime",
                                time(task.start()),
                                "duration",
                                Math.max(0, task.end() - task.start()),
                                "executorId",
                                task.executor(),
                                "status",
                                task.outcome().equals("SUCCEEDED")
                                    ? "SUCCESS"
                                    : List.of("RUNNING", "KILLED").contains(task.outcome())
                                        ? task.outcome()
                                        : "FAILED",
                                "errorMessage",
                                task.failure(),
                                "taskMetrics",
                                fields(
                                    "executorRunTime",
                                    task.millis(),
                                    "jvmGcTime",
                                    task.gcMillis(),
                                    "diskBytesSpilled",
                                    task.spilledBytes())))
                    .toList());
  }

  List<Map<String, Object>> executors() {
    return newestFirst(View.Executor.class, View.Executor::start)
        .map(
            executor -> {
              View.Counts counts = executor.counts();
              View.Totals totals = executor.totals();
              return fields(
                  "id",
                  executor.id(),
                  "hostPort",
                  executor.host(),
                  "isActive",
                  executor.end() == 0,
                  "totalCores",
                  executor.slots(),
                  "maxTasks",
                  executor.slots(),
                  "rddBlocks",
                  executor.cachedPartitions(),
                  "memoryUsed",
                  executor.cachedHeapBytes(),
                  "diskUsed",
                  executor.cachedDiskBytes(),
                  "maxMemory",
                  executor.storageBytes(),
                  "activeTasks",
                  counts.running(),
                  "failedTasks",
                  counts.failed(),
                  "completedTasks",
                  counts.succeeded(),
                  "totalTasks",
                  counts.running() + counts.failed() + counts.succeeded() + counts.killed(),
                  "totalDuration",
                  totals.runMillis(),
                  "totalGCTime",
                  totals.gcMillis(),
                  "totalInputBytes",
                  totals.inputBytes(),
                  "totalShuffleRead",
                  totals.shuffleReadBytes(),
                  "totalShuffleWrite",
                  totals.shuffleWriteBytes(),
                  "addTime",
                  time(executor.start()),
                  "removeTime",
                  time(executor.end()),
                  "removeReason",
                  executor.reason(),
                  "executorLogs",
                  executor.logs().isEmpty()
                      ? Map.of()
                      : Map.of(
                          "stdout",
                          executor.logs() + "/stdout",
                          "stderr",
                          executor.logs() + "/stderr"));
            })
        .toList();
  }

  List<Map<String, Object>> cached() {
    return newestFirst(View.Cached.class, View.Cached::id)
        .filter(cache -> !cache.released())
        .map(
            cache ->
                fields(
                    "id",
                    cache.id(),
                    "name",
                    cache.name(),
                    "numPartitions",
                    cache.partitions(),
                    "numCachedPartitions",
                    cache.held(),
                    "storageLevel",
                    cache.level(),
                    "memoryUsed",
                    cache.heapBytes(),
                    "diskUsed",
                    cache.diskBytes()))
        .toList();
  }

  List<Map<String, Object>> queries() {
    Map<Integer, List<View.Stage>> stages =
        views.all(View.Stage.class).stream().collect(Collectors.groupingBy(View.Stage::query));
    return newestFirst(View.Query.class, View.Query::id)
        .map(
            query -> {
              List<View.Stage> own = stages.getOrDefault(query.id(), List.of());
              return fields(
                  "id",
                  query.id(),
                  "description",
                  query.name(),
                  "submissionTime",
                  time(query.start()),
                  "status",
                  count(own, View.State.RUNNING) > 0
                      ? "RUNNING"
                      : own.isEmpty() || own.get(own.size() - 1).state() == View.State.SUCCEEDED
                          ? "COMPLETED"
                          : "FAILED",
                  "duration",
                  Math.max(
                      0, own.stream().mapToLong(View.Stage::end).max().orElse(0) - query.start()),
                  "nodes",
                  query.operators().stream()
                      .map(
                          operator ->
                              fields(
                                  "nodeId",
                                  operator.id(),
                                  "nodeName",
                                  operator.name(),
                                  "metrics",
                                  List.of(
                                      fields(
                                          "name",
                                          "number of output rows",
                                          "value",
                                          String.valueOf(operator.rows())),
                                      fields(
                                          "name", "duration", "value", operator.millis() + " ms"))))
                      .toList(),
                  "edges",
                  query.operators().stream()
                      .flatMap(
                          operator ->
                              operator.inputs().stream()
                                  .map(input -> fields("fromId", input, "toId", operator.id())))
                      .toList());
            })
        .toList();
  }

  Map<String, Object> environment() {
    return fields(
        "sparkProperties",
        views.app().settings().entrySet().stream()
            .map(setting -> List.of(setting.getKey(), setting.getValue()))
            .toList());
  }
}
