package io.spindle.sql.syntax;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** What one call of {@code sql} asks for. */
public sealed interface Statement {
  /** A query. */
  record Ask(Query query) implements Statement {}

  /**
   * CREATE TEMPORARY VIEW.
   *
   * @param columns new names for all the columns, or none
   */
  record CreateView(
      List<String> path, boolean global, boolean replace, List<String> columns, Query query)
      implements Statement {}

  /** CREATE TEMPORARY VIEW ... USING. */
  record CreateFileView(
      List<String> path,
      boolean global,
      boolean replace,
      String format,
      @Nullable StructType schema,
      Map<String, String> options)
      implements Statement {}

  /** SET, which shows a setting if there is no value, and all of them if there is no key either. */
  record Assign(@Nullable String key, @Nullable String value) implements Statement {}

  /** RESET of one setting, or of all. */
  record Reset(@Nullable String key) implements Statement {}

  /** EXPLAIN. */
  record Explain(Query query, String mode) implements Statement {}

  /** CACHE TABLE, which also defines a view if it has a query. */
  record Cache(List<String> path, boolean lazy, Map<String, String> options, @Nullable Query query)
      implements Statement {}

  /** UNCACHE TABLE. */
  record Uncache(List<String> path, boolean ifExists) implements Statement {}

  /** CLEAR CACHE. */
  record ClearCache() implements Statement {}

  /** DESCRIBE QUERY. */
  record Describe(Query query) implements Statement {}

  /** A statement about the catalog. Each is a {@link Command}. */
  non-sealed interface OnCatalog extends Statement {}
}
