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
      Pattern.compile("\\.\\s*([^.\\[]+)|\\['([^']+)']|\\[(\\d{1,9}|\\*)]");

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

  /** How a match is written. */
  private enum Form {
    /** A string loses its quotes. */
    BARE,
    /** As JSON, inside an array of matches. */
    LISTED,
    /**
     * Like LISTED, with arrays dissolved into their elements. Two wildcards in a row ask for it.
     */
    FLATTENED
  }

  @Nullable Object select(String text) {
    List<Object> path = steps;
    List<String> out = new ArrayList<>();
    return path == null
        ? null
        : Json.read(
            text, json -> select(json, path, Form.BARE, out) ? String.join(",", out) : null);
  }

  /**
   * Passes over the current value, adds what it gives to {@code out}, and says if anything matched.
   */
  private static boolean select(JsonParser json, List<Object> path, Form form, List<String> out)
      throws IOException {
    if (path.isEmpty()) {
      if (form == Form.FLATTENED && json.isExpectedStartArrayToken()) {
        return inEach(json, path, form, out) > 0;
      }
      out.add(
          form == Form.BARE && json.hasToken(JsonToken.VALUE_STRING)
              ? json.getText()
              : Json.copy(json));
      return true;
    }
    Object step = path.get(0);
    List<Object> rest = path.subList(1, path.size());
    boolean matched = false;
    if (step instanceof String && json.isExpectedStartObjectToken()) {
      for (String name = Json.nextField(json);
          name != null;
          name = Json.nextField(json.skipChildren())) {
        matched =
            matched
                || (name.equals(step)
                    && !json.hasToken(JsonToken.VALUE_NULL)
                    && select(json, rest, form, out));
      }
    } else if (step.equals(EVERY) && json.isExpectedStartArrayToken()) {
      matched = selectEvery(json, rest, form, out);
    } else if (step instanceof Integer wanted && json.isExpectedStartArrayToken()) {
      for (int index = 0; Json.nextElement(json); index++, json.skipChildren()) {
        matched |=
            index == wanted && select(json, rest, startsWithEvery(rest) ? Form.LISTED : form, out);
      }
    } else {
      json.skipChildren();
    }
    return matched;
  }

  private static boolean selectEvery(
      JsonParser json, List<Object> rest, Form form, List<String> out) throws IOException {
    List<String> found = new ArrayList<>();
    boolean flattens = startsWithEvery(rest);
    int matches =
        flattens
            ? inEach(json, rest.subList(1, rest.size()), Form.FLATTENED, found)
            : inEach(json, rest, form == Form.BARE ? Form.LISTED : form, found);
    if (flattens || form == Form.LISTED || matches > 1) {
      out.add("[" + String.join(",", found) + "]");
    } else if (matches == 1) {
      out.addAll(found);
    }
    return matches > 0;
  }

  private static boolean startsWithEvery(List<Object> path) {
    return !path.isEmpty() && path.get(0).equals(EVERY);
  }

  /** Returns the number of the current array's elements in which something matched. */
  private static int inEach(JsonParser json, List<Object> path, Form form, List<String> out)
      throws IOException {
    int matches = 0;
    while (Json.nextElement(json)) {
      matches += select(json, path, form, out) ? 1 : 0;
    }
    return matches;
  }
}
