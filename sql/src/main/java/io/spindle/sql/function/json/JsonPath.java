package io.spindle.sql.function.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A path of get_json_object.
 *
 * @param steps field names, array indexes, and {@link #EVERY}; null if the path is malformed
 */
record JsonPath(@Nullable List<Object> steps) {
  private static final Integer EVERY = -1;
  private static final Pattern STEP =
      Pattern.compile("\\.([^.\\[]+)|\\['([^']+)']|\\[(\\d{1,9}|\\*)]");

  static JsonPath parse(String path) {
    List<Object> steps = new ArrayList<>();
    Matcher step = STEP.matcher(path);
    for (int at = 1; at < path.length(); at = step.end()) {
      if (!step.region(at, path.length()).lookingAt()) {
        return new JsonPath(null);
      }
      String index = step.group(3);
      steps.add(
          index == null
              ? Objects.requireNonNullElse(step.group(1), step.group(2))
              : index.equals("*") ? EVERY : Integer.valueOf(index));
    }
    return new JsonPath(path.startsWith("$") ? steps : null);
  }

  @Nullable Object select(String text) {
    List<Object> path = steps;
    return path == null ? null : Json.read(text, json -> select(json, path, false));
  }

  /**
   * @param nested whether the result goes into an array of matches, and so must be JSON
   */
  private static @Nullable String select(JsonParser json, List<Object> path, boolean nested)
      throws IOException {
    if (path.isEmpty()) {
      return nested || json.hasToken(JsonToken.VALUE_NULL) ? Json.copy(json) : Json.text(json);
    }
    Object step = path.get(0);
    List<Object> rest = path.subList(1, path.size());
    List<String> matches = new ArrayList<>();
    if (step instanceof String && json.isExpectedStartObjectToken()) {
      for (String name = Json.nextField(json); name != null; name = Json.nextField(json)) {
        visit(
            json,
            name.equals(step) && matches.isEmpty() && !json.hasToken(JsonToken.VALUE_NULL),
            rest,
            nested,
            matches);
      }
    } else if (step instanceof Integer wanted && json.isExpectedStartArrayToken()) {
      for (int index = 0; Json.nextElement(json); index++) {
        visit(
            json,
            wanted == index || wanted.equals(EVERY),
            rest,
            nested || wanted.equals(EVERY),
            matches);
      }
    } else {
      json.skipChildren();
    }
    boolean several = matches.size() > 1 || (nested && step.equals(EVERY));
    return matches.isEmpty()
        ? null
        : several ? "[" + String.join(",", matches) + "]" : matches.get(0);
  }

  private static void visit(
      JsonParser json, boolean wanted, List<Object> rest, boolean nested, List<String> matches)
      throws IOException {
    String match = wanted ? select(json, rest, nested) : null;
    if (match != null) {
      matches.add(match);
    }
    json.skipChildren();
  }
}
