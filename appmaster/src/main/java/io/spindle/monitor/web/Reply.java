package io.spindle.monitor.web;

import io.spindle.monitor.view.Json;
import java.util.Map;

/** An answer to a request. */
public record Reply(int status, String type, String body, Map<String, String> headers) {
  public static Reply text(int status, String message) {
    return new Reply(status, "text/plain", message + "\n", Map.of());
  }

  public static Reply redirect(String location) {
    return new Reply(302, "text/plain", "", Map.of("Location", location));
  }

  static Reply json(Object value) {
    return new Reply(200, "application/json", Json.write(value), Map.of());
  }

  static Reply notFound(String what) {
    return text(404, "There is no " + what + ".");
  }
}
