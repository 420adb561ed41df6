package io.spindle.monitor.web;

import io.spindle.monitor.view.Views;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The paths of Spark's REST API under /api/v1. */
final class RestApi {
  private RestApi() {}

  /**
   * @param status keeps only the jobs or stages that have it
   */
  static Reply answer(Applications applications, List<String> path, @Nullable String status)
      throws IOException {
    if (path.equals(List.of("version"))) {
      return Reply.json(Map.of("spark", RestResources.SPARK_VERSION));
    } else if (path.equals(List.of("applications"))) {
      return Reply.json(
          applications.list().entrySet().stream()
              .map(app -> RestResources.application(app.getKey(), app.getValue()))
              .toList());
    }
    Views views =
        path.size() > 1 && path.get(0).equals("applications")
            ? applications.find(path.get(1)).orElse(null)
            : null;
    Optional<?> found =
        views == null
            ? Optional.empty()
            : path.size() == 2
                ? Optional.of(RestResources.application(path.get(1), views.app()))
                : resource(
                    new RestResources(views), path.get(2), path.subList(3, path.size()), status);
    return found.map(Reply::json).orElse(Reply.notFound("resource " + String.join("/", path)));
  }

  private static Optional<?> resource(
      RestResources all, String kind, List<String> rest, @Nullable String status) {
    return switch (kind) {
      case "jobs" -> pick(where(all.jobs(), "status", status), "jobId", rest);
      case "stages" ->
          rest.size() < 2
              ? Optional.of(
                      where(
                          where(all.stages(), "status", status),
                          "stageId",
                          rest.isEmpty() ? null : rest.get(0)))
                  .filter(stages -> rest.isEmpty() || !stages.isEmpty())
              : rest.subList(2, rest.size()).equals(List.of("taskList"))
                  ? all.tasks(rest.get(0) + "." + rest.get(1))
                  : pick(
                      where(all.stages(), "stageId", rest.get(0)),
                      "attemptId",
                      rest.subList(1, rest.size()));
      case "executors" -> pick(where(all.executors(), "isActive", "true"), "id", rest);
      case "allexecutors" -> pick(all.executors(), "id", rest);
      case "storage" ->
          rest.isEmpty() || !rest.get(0).equals("rdd")
              ? Optional.empty()
              : pick(all.cached(), "id", rest.subList(1, rest.size()));
      case "sql" -> pick(all.queries(), "id", rest);
      case "environment" -> Optional.of(all.environment());
      default -> Optional.empty();
    };
  }

  /** The whole list, or the one item that the rest of the path names. */
  private static Optional<?> pick(List<Map<String, Object>> items, String key, List<String> rest) {
    return rest.isEmpty()
        ? Optional.of(items)
        : where(items, key, String.join("/", rest)).stream().findFirst();
  }

  private static List<Map<String, Object>> where(
      List<Map<String, Object>> items, String key, @Nullable String value) {
    return items.stream()
        .filter(item -> value == null || value.equalsIgnoreCase(String.valueOf(item.get(key))))
        .toList();
  }
}
