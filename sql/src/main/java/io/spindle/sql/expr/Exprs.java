package io.spindle.sql.expr;

import java.util.ArrayList;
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

  public static boolean canFail(Expr expr) {
    return anyMatch(expr, part -> part instanceof Call call && call.operation().canFail(call));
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
    }
    for (Expr child : expr.children()) {
      addReferences(child, found);
    }
    if (expr instanceof Lambda lambda) {
      lambda.parameters().forEach(found::remove);
    }
  }

  /** Applies {@code change} to every part, children first. */
  public static Expr transformUp(Expr expr, UnaryOperator<Expr> change) {
    return change.apply(expr.mapChildren(child -> transformUp(child, change)));
  }

  public static Expr substitute(Expr expr, Map<Attribute, ? extends Expr> replacements) {
    return transformUp(
        expr,
        part -> {
          Expr replacement = part instanceof Attribute ? replacements.get(part) : null;
          return replacement == null ? part : replacement;
        });
  }

  public static List<DataType> types(List<? extends Expr> exprs) {
    List<DataType> types = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      types.add(expr.type());
    }
    return types;
  }
}
