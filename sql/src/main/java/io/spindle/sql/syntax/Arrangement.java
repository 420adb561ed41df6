package io.spindle.sql.syntax;

import java.util.List;

/**
 * ORDER BY, or any of DISTRIBUTE BY and SORT BY.
 *
 * @param global whether the order holds across partitions
 */
public record Arrangement(List<Term> distributeBy, List<Term.Order> orderBy, boolean global) {
  public static final Arrangement NONE = new Arrangement(List.of(), List.of(), false);

  public boolean isEmpty() {
    return distributeBy.isEmpty() && orderBy.isEmpty();
  }
}
