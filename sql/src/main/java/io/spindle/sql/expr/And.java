package io.spindle.sql.expr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** True if all its terms are. A term is not evaluated for rows where an earlier one is false. */
public record And(List<Expr> children) implements Condition {
  /** The flat conjunction of any number of terms. */
  public static Expr of(Collection<? extends Expr> terms) {
    List<Expr> flat = new ArrayList<>();
    terms.forEach(term -> flat.addAll(termsOf(term)));
    return flat.isEmpty() ? Literal.TRUE : flat.size() == 1 ? flat.get(0) : new And(flat);
  }

  public static Expr of(Expr... terms) {
    return of(Arrays.asList(terms));
  }

  public static List<Expr> termsOf(Expr condition) {
    return condition instanceof And and
        ? and.children
        : Literal.TRUE.equals(condition) ? List.of() : List.of(condition);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return of(children);
  }
}
