package io.spindle.sql.jdbc;

import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of a table that is written to.
 *
 * @param parts as they stand in SQL, with any quotes; the last is the table's own
 */
record TargetName(List<String> parts) {
  /** SQL Server allows an empty part, as in {@code db..t}. */
  private static final Pattern PART =
      Pattern.compile("(?<=^|\\.)(?:\"[^\"]*+\"|`[^`]*+`|\\[[^]]*+]|[^.])*+");

  static TargetName parse(String name) {
    return new TargetName(PART.matcher(name).results().map(MatchResult::group).toList());
  }

  String last() {
    return parts.get(parts.size() - 1);
  }

  /** An unused name in the same schema. */
  TargetName sibling() {
    List<String> sibling = new ArrayList<>(parts.subList(0, parts.size() - 1));
    sibling.add("spindle_" + UUID.randomUUID().toString().replace("-", "").substring(0, 20));
    return new TargetName(sibling);
  }

  /**
   * A part as the database's catalog spells it, or null if it was left out.
   *
   * @param fromEnd 0 for the table, 1 for its schema
   */
  @Nullable String stored(int fromEnd, DatabaseMetaData database) throws SQLException {
    if (fromEnd >= parts.size()) {
      return null;
    }
    String part = parts.get(parts.size() - 1 - fromEnd).strip();
    if (part.matches("(?s)[\"`\\[].*[\"`\\]]")) {
      String mark = part.substring(part.length() - 1);
      return part.substring(1, part.length() - 1).replace(mark + mark, mark);
    } else if (database.storesUpperCaseIdentifiers()) {
      return part.toUpperCase(Locale.ROOT);
    }
    return database.storesLowerCaseIdentifiers() ? part.toLowerCase(Locale.ROOT) : part;
  }

  @Override
  public String toString() {
    return String.join(".", parts);
  }
}
