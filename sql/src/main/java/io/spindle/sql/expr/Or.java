package io.spindle.sql.expr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** True if any of its terms is. A term is not evaluated for rows where an earlier one is true. */
public record Or(List<Expr> children) implements Condition {
  /** The flat disjunction of any number of terms. */
  public static Expr of(Collection<? extends Expr> terms) {
    List<Expr> flat = new ArrayList<>();
    terms.forEach(term -> flat.addAll(termsOf(term)));
    return flat.isEmpty() ? Literal.FALSE : flat.size() == 1 ? flat.get(0) : new Or(flat);
  }

  public static Expr of(Expr... terms) {
    return of(Arrays.asList(terms));
  }

  public static List<Expr> termsOf(Expr condition) {
    return condition instanceof Or or
        ? or.children
        : Literal.FALSE.equals(condition) ? List.of() : List.of(condition);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return of(children);
  }
}
