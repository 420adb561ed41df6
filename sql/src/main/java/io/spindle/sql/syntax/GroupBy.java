package io.spindle.sql.syntax;

import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.AnalysisException;

/**
 * GROUP BY.
 *
 * @param sets for ROLLUP, CUBE and GROUPING SETS, the keys of each grouping; otherwise none
 * @param seesResults whether a key may be the alias or the position of a result, or ALL, as in SQL
 */
public record GroupBy(List<Term> keys, List<List<Term>> sets, boolean seesResults) {
  /** The most grouping sets of one query. Each is a copy of every input row. */
  public static final int MAX_SETS = 4096;

  /** The groupings by each prefix of the elements, longest first. */
  public static List<List<Term>> rollup(List<List<Term>> elements) {
    List<List<Term>> sets = new ArrayList<>();
    for (int length = elements.size(); length >= 0; length--) {
      sets.add(elements.subList(0, length).stream().flatMap(List::stream).toList());
    }
    return sets;
  }

  /** The groupings by each subset of the elements. */
  public static List<List<Term>> cube(List<List<Term>> elements) {
    List<List<Term>> sets = List.of(List.of());
    for (List<Term> element : elements) {
      sets = product(sets, List.of(element, List.of()));
    }
    return sets;
  }

  /** Each of the first sets joined with each of the second. */
  public static List<List<Term>> product(List<List<Term>> first, List<List<Term>> second) {
    if ((long) first.size() * second.size() > MAX_SETS) {
      throw AnalysisException.raise(
          "GROUPING_SIZE_LIMIT_EXCEEDED",
          "A query can have at most "
              + MAX_SETS
              + " grouping sets. Use GROUPING SETS to list those that you need.");
    }
    List<List<Term>> sets = new ArrayList<>();
    first.forEach(left -> second.forEach(right -> sets.add(Lists.concat(left, right))));
    return sets;
  }
}
