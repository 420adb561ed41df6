package io.spindle.sql.scope;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.function.BoundAggregate;
import io.spindle.sql.syntax.Term;
import java.util.List;

/** A function that a program supplies. */
public interface UserFunction {
  /** A function of one row. */
  interface Scalar extends UserFunction {
    Expr bind(List<Expr> arguments, Environment environment);
  }

  /** A function of a group's rows. */
  interface Aggregating extends UserFunction {
    BoundAggregate bind(List<Expr> arguments, Environment environment);
  }

  /** A call of a function that need not be registered. */
  record Invocation(UserFunction function, Term.Apply call) implements Term {
    @Override
    public List<Term> parts() {
      return call.parts();
    }
  }
}
