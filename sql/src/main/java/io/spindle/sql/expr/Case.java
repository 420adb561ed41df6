package io.spindle.sql.expr;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/**
 * The result that goes with the first true condition. No other result is evaluated for that row.
 */
public record Case(List<Expr> conditions, List<Expr> results, Expr otherwise, DataType type)
    implements Expr {
  public static Case of(Expr condition, Expr result, Expr otherwise) {
    return new Case(List.of(condition), List.of(result), otherwise, result.type());
  }

  @Override
  public boolean nullable() {
    return otherwise.nullable() || results.stream().anyMatch(Expr::nullable);
  }

  @Override
  public List<Expr> children() {
    List<Expr> children = new ArrayList<>(conditions);
    children.addAll(results);
    children.add(otherwise);
    return children;
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    int count = conditions.size();
    return new Case(
        List.copyOf(children.subList(0, count)),
        List.copyOf(children.subList(count, 2 * count)),
        children.get(2 * count),
        type);
  }
}
