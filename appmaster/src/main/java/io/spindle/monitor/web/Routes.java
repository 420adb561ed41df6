package io.spindle.monitor.web;

import io.spindle.monitor.view.Views;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Finds the answer to one request. */
final class Routes {
  private final Applications applications;
  private final List<String> path;
  private final Map<String, String> parameters = new HashMap<>();

  Routes(Applications applications, URI uri) {
    this.applications = applications;
    this.path =
        Arrays.stream(uri.getPath().split("/", -1)).filter(part -> !part.isEmpty()).toList();
    for (String pair : Objects.requireNonNullElse(uri.getQuery(), "").split("&", -1)) {
      parameters.put(
          pair.substring(0, Math.max(0, pair.indexOf('='))), pair.substring(pair.indexOf('=') + 1));
    }
  }

  Reply answer() throws IOException {
    Optional<String> live = applications.live();
    if (startsWith("api", "v1")) {
      return RestApi.answer(applications, path.subList(2, path.size()), parameters.get("status"));
    } else if (live.isPresent()) {
      return ofApplication(live.get(), path);
    } else if (startsWith("history") && path.size() > 1) {
      return ofApplication(path.get(1), path.subList(2, path.size()));
    }
    return path.isEmpty()
        ? Page.showing(Map.of("applications", applications.list()))
        : Reply.notFound("such page");
  }

  private boolean startsWith(String... parts) {
    return path.size() >= parts.length && path.subList(0, parts.length).equals(List.of(parts));
  }

  private Reply ofApplication(String name, List<String> rest) throws IOException {
    Views views = applications.find(name).orElse(null);
    if (views == null) {
      return Reply.notFound("application " + name);
    }
    return switch (String.join("/", rest)) {
      case "" -> Page.showing(Map.of("live", applications.live().isPresent()));
      case "changes" -> {
        String since = parameters.getOrDefault("since", "0");
        yield since.matches("\\d{1,18}")
            ? Reply.json(
                Update.of(
                    views, Long.parseLong(since), parameters.getOrDefault("stage", "")::equals))
            : Reply.text(400, "since must be a revision's number.");
      }
      case "metrics", "metrics/prometheus", "metrics/executors/prometheus" ->
          Reply.text(200, Prometheus.of(views));
      default -> Reply.notFound("such page");
    };
  }
}
