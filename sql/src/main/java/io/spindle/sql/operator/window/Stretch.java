package io.spindle.sql.operator.window;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of some whole partitions, in order. */
final class Stretch {
  private final WindowOperator window;
  private final ExprCompiler compiler;
  private final Tape rows;
  private final Runs partitions;
  private final Runs peers;

  Stretch(WindowOperator window, Batches input, Tape.Store store, ExprCompiler compiler) {
    this.window = window;
    this.compiler = compiler;
    this.rows = new Tape(Exprs.types(window.columns()), store);
    this.partitions = new Runs(new Keys(window.partitionBy(), compiler));
    this.peers = new Runs(new Keys(Lists.map(window.orderBy(), SortKey::expr), compiler));
    input.forEach(
        batch -> {
          rows.append(batch);
          partitions.add(batch);
          peers.add(batch);
        });
    peers.splitAt(partitions);
  }

  List<SortKey> orderBy() {
    return window.orderBy();
  }

  ExprCompiler compiler() {
    return compiler;
  }

  /** The values of some expressions for every row, in the same pages. */
  Tape evaluate(List<Expr> exprs) {
    Evaluator[] evaluators = compiler.compileAll(exprs);
    Tape values = rows.sibling(Exprs.types(exprs));
    for (int number = 0; number < rows.pageCount(); number++) {
      Batch page = rows.page(number);
      values.append(Batch.of(page.size(), Evaluator.evaluateAll(evaluators, page)));
    }
    return values;
  }

  Batches pages(Function<Page, Batch> result) {
    return new Batches() {
      private int number;

      @Override
      public @Nullable Batch next() {
        if (number == rows.pageCount()) {
          return null;
        }
        int first = rows.startOf(number);
        Batch page = rows.page(number++);
        return result.apply(
            new Page(
                page,
                first,
                partitions.boundsOf(first, page.size()),
                peers.boundsOf(first, page.size())));
      }
    };
  }
}
