package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.support.Lists;
import java.util.List;

/**
 * Repeats each row once per element of an array or entry of a map. Every generator is this, over a
 * function that gives a collection and under a projection that takes the element apart.
 *
 * @param outer whether an empty or null collection gives one row, with a null position and element
 * @param position an int that counts from 0
 * @param element for a map, a struct of key and value
 */
public record Explode(
    Plan child, Expr collection, boolean outer, Attribute position, Attribute element)
    implements UnaryPlan {
  @Override
  public List<Attribute> output() {
    return Lists.concat(child.output(), List.of(position, element));
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Explode(
        rewriter.child(child),
        rewriter.expr(collection),
        outer,
        rewriter.attribute(position),
        rewriter.attribute(element));
  }
}
