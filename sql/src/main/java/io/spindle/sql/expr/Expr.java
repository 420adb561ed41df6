package io.spindle.sql.expr;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;

/** Computes a value for each row. Equal expressions compute the same, if they are deterministic. */
public interface Expr extends Serializable {
  DataType type();

  boolean nullable();

  List<Expr> children();

  /** This expression over as many other children, of the same types. */
  Expr withChildren(List<Expr> children);

  /** This expression with each child replaced; the same object if none changes. */
  default Expr mapChildren(UnaryOperator<Expr> change) {
    List<Expr> children = children();
    List<Expr> changed = new ArrayList<>(children.size());
    boolean same = true;
    for (Expr child : children) {
      Expr result = change.apply(child);
      same &= result == child;
      changed.add(result);
    }
    return same ? this : withChildren(changed);
  }
}
