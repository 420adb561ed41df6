package io.spindle.sql.syntax;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of a SELECT that turns filtered rows into results.
 *
 * @param windows the named windows, by lower-case name
 */
public record SelectList(
    List<Term> items,
    boolean distinct,
    @Nullable GroupBy groupBy,
    @Nullable Term having,
    @Nullable Term qualify,
    Map<String, WindowClause> windows) {
  public static SelectList of(List<Term> items) {
    return grouped(items, null);
  }

  public static SelectList grouped(List<Term> items, @Nullable GroupBy groupBy) {
    return new SelectList(items, false, groupBy, null, null, Map.of());
  }

  public SelectList withHaving(Term condition) {
    return new SelectList(items, distinct, groupBy, condition, qualify, windows);
  }
}
