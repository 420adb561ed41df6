package io.spindle.sql.expr;

import java.util.List;

/** Compiles expressions for batches with known columns. */
public interface Compiler {
  Evaluator compile(Expr expr);

  default Evaluator[] compileAll(List<? extends Expr> exprs) {
    Evaluator[] evaluators = new Evaluator[exprs.size()];
    for (int i = 0; i < evaluators.length; i++) {
      evaluators[i] = compile(exprs.get(i));
    }
    return evaluators;
  }

  /** A compiler for batches that have {@code more} columns after these, such as a lambda's. */
  Compiler extendedWith(List<Attribute> more);

  /** The partition being computed, the same in every attempt. */
  int partition();
}
