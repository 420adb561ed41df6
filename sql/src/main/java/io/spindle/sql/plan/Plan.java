package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A relation. Each attribute is introduced by exactly one node of a plan, its subqueries included,
 * and no output lists an attribute twice.
 */
public interface Plan {
  List<Attribute> output();

  List<Plan> children();

  /**
   * This node with its children, then its expressions and attributes, passed through a rewriter.
   */
  Plan rewrite(Rewriter rewriter);

  default Plan mapChildren(UnaryOperator<Plan> change) {
    return rewrite(new Rewriter(change, UnaryOperator.identity(), UnaryOperator.identity()));
  }

  /** Replaces the whole expressions of this node alone. */
  default Plan mapExpressions(UnaryOperator<Expr> change) {
    return rewrite(new Rewriter(UnaryOperator.identity(), change, UnaryOperator.identity()));
  }

  /** The whole expressions of this node alone. */
  default List<Expr> expressions() {
    List<Expr> found = new ArrayList<>();
    mapExpressions(
        expr -> {
          found.add(expr);
          return expr;
        });
    return found;
  }
}
