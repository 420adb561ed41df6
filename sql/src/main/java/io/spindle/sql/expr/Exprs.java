package io.spindle.sql.expr;

import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;

/** Questions about whole expression trees, and rewrites of them. */
public final class Exprs {
  private Exprs() {}

  public static boolean anyMatch(Expr expr, Predicate<Expr> test) {
    if (test.test(expr)) {
      return true;
    }
    for (Expr child : expr.children()) {
      if (anyMatch(child, test)) {
        return true;
      }
    }
    return false;
  }

  public static boolean isDeterministic(Expr expr) {
    return !anyMatch(
        expr, part -> part instanceof Call call && !call.operation().isDeterministic());
  }

  /** Whether it may be evaluated any number of times for a row, to the same effect. */
  public static boolean isPure(Expr expr) {
    return !anyMatch(expr, part -> part instanceof Call call && !call.operation().isPure());
  }

  public static boolean canFail(Expr expr) {
    if (expr instanceof Call call && call.operation().hidesFailures()) {
      return false;
    }
    return (expr instanceof Call call && call.operation().canFail(call))
        || Lists.any(expr.children(), Exprs::canFail);
  }

  /** The columns that an expression reads, leaving out those inside its subqueries. */
  public static Set<Attribute> references(Expr expr) {
    Set<Attribute> found = new LinkedHashSet<>();
    addReferences(expr, found);
    return found;
  }

  public static void addReferences(Expr expr, Set<Attribute> found) {
    if (expr instanceof Attribute attribute) {
      found.add(attribute);
    } else if (expr instanceof Lambda lambda) {
      Set<Attribute> inside = references(lambda.body());
      lambda.parameters().forEach(inside::remove);
      found.addAll(inside);
    } else {
      for (Expr child : expr.children()) {
        addReferences(child, found);
      }
    }
  }

  /** Applies {@code change} to every part, children first. */
  public static Expr transformUp(Expr expr, UnaryOperator<Expr> change) {
    return change.apply(expr.mapChildren(child -> transformUp(child, change)));
  }

  public static Expr substitute(Expr expr, Map<Attribute, ? extends Expr> replacements) {
    if (expr instanceof Lambda lambda
        && Lists.any(lambda.parameters(), replacements::containsKey)) {
      Map<Attribute, Expr> visible = new HashMap<>(replacements);
      lambda.parameters().forEach(visible::remove);
      return substitute(lambda, visible);
    }
    Expr replacement = expr instanceof Attribute ? replacements.get(expr) : null;
    return replacement != null
        ? replacement
        : expr.mapChildren(child -> substitute(child, replacements));
  }

  public static List<DataType> types(List<? extends Expr> exprs) {
    List<DataType> types = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      types.add(expr.type());
    }
    return types;
  }
}
