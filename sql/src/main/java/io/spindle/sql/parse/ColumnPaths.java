package io.spindle.sql.parse;

import io.spindle.sql.syntax.Position;
import io.spindle.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.AnalysisException;

/**
 * Reads the names that the DataFrame API takes: any text, in which only dots and backticks mean
 * anything.
 */
public final class ColumnPaths {
  private static final Pattern PART = Pattern.compile("`((?:[^`]++|``)*+)`|([^`.]++)");

  private ColumnPaths() {}

  /** A column, a field or a star. */
  public static Term term(String name) {
    if (name.equals("*")) {
      return Term.Star.ALL;
    }
    return name.endsWith(".*")
        ? new Term.Star(path(name.substring(0, name.length() - 2)), List.of())
        : new Term.Name(path(name), Position.NONE);
  }

  public static List<String> path(String name) {
    if (name.indexOf('.') < 0 && name.indexOf('`') < 0) {
      return List.of(name);
    }
    List<String> parts = new ArrayList<>();
    Matcher part = PART.matcher(name);
    while (part.lookingAt()) {
      parts.add(part.group(1) != null ? part.group(1).replace("``", "`") : part.group(2));
      if (part.end() == name.length()) {
        return parts;
      } else if (name.charAt(part.end()) != '.') {
        break;
      }
      part.region(part.end() + 1, name.length());
    }
    throw AnalysisException.raise(
        "INVALID_ATTRIBUTE_NAME_SYNTAX",
        name
            + " is not a column's name. Put backticks around a name that has dots, and double the backticks inside it.");
  }
}
