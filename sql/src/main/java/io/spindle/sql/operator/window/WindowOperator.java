package io.spindle.sql.operator.window;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.WindowFunction;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.operator.sort.RowOrder;
import io.spindle.sql.operator.sort.SortedStream;
import io.spindle.sql.plan.Frame;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.plan.WindowCall;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Vector;
import io.spindle.task.MemoryAccount;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Adds window functions to rows that are sorted by partition and then by order. It works on a
 * stretch of whole partitions at a time: many small ones together, or a large one from disk.
 */
public record WindowOperator(
    List<Attribute> columns, List<Expr> partitionBy, List<SortKey> orderBy, List<WindowCall> calls)
    implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    ExprCompiler compiler = execution.compiler(columns);
    RowOrder partitions = RowOrder.of(partitionBy);
    SortedStream input = new SortedStream(inputs.get(0), partitions, partitions.keysFor(compiler));
    MemoryAccount memory = execution.openMemory();
    return Batches.concat(
        () -> {
          memory.shrinkTo(0);
          return input.hasRows()
              ? process(
                  input.takeThrough(input.lastKeyOfBatch()),
                  new Tape.Store(memory, execution),
                  compiler)
              : null;
        });
  }

  private Batches process(Batches rows, Tape.Store store, ExprCompiler compiler) {
    Stretch stretch = new Stretch(this, rows, store, compiler);
    List<Function<Page, Vector>> functions = Lists.map(calls, call -> open(call, stretch));
    return stretch
        .pages(
            page -> {
              Vector[] results = new Vector[functions.size()];
              Arrays.setAll(results, i -> functions.get(i).apply(page));
              return page.rows().beside(Batch.of(page.size(), results));
            })
        .then(store::finish);
  }

  /** Each function is given the pages in order. */
  private static Function<Page, Vector> open(WindowCall call, Stretch stretch) {
    if (call.function() instanceof WindowFunction.Ranking ranking) {
      return new Rankings(ranking, call.arguments());
    } else if (call.function() instanceof WindowFunction.Aggregated aggregated) {
      Tape arguments = stretch.evaluate(call.arguments());
      FrameFinder frames = new FrameFinder(call.frame(), stretch);
      return call.frame().lower() instanceof Frame.Unbounded
          ? new GrowingAggregate(aggregated.function(), arguments, frames)
          : new SlidingAggregate(aggregated.function(), arguments, frames);
    }
    return new Navigation(call, stretch);
  }
}
