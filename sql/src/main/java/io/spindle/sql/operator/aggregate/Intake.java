package io.spindle.sql.operator.aggregate;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.plan.AggregateCall;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Selections;
import java.util.List;

/** How an aggregate reads its input: as rows to add, or as states to merge. */
interface Intake {
  Batch keysOf(Batch batch);

  void update(GroupStates[] states, int[] groups, Batch batch);

  static Intake ofRows(AggregateOperator aggregate, ExprCompiler compiler) {
    Keys keys = new Keys(aggregate.keys(), compiler);
    List<AggregateCall> calls = aggregate.calls();
    List<Evaluator[]> arguments = Lists.map(calls, call -> compiler.compileAll(call.arguments()));
    Evaluator[] filters = compiler.compileAll(Lists.map(calls, AggregateCall::filter));
    return new Intake() {
      @Override
      public Batch keysOf(Batch batch) {
        return keys.of(batch);
      }

      @Override
      public void update(GroupStates[] states, int[] groups, Batch batch) {
        for (int i = 0; i < states.length; i++) {
          int[] rows = calls.get(i).filter().equals(Literal.TRUE) ? null : filters[i].select(batch);
          if (rows == null) {
            states[i].add(groups, Evaluator.evaluateAll(arguments.get(i), batch));
          } else if (rows.length > 0) {
            states[i].add(
                Selections.gather(groups, rows),
                Evaluator.evaluateAll(arguments.get(i), batch.select(rows)));
          }
        }
      }
    };
  }

  static Intake ofStates(AggregateOperator aggregate) {
    int[] keys = Selections.range(0, aggregate.keys().size());
    int[][] stateColumns = new int[aggregate.calls().size()][];
    for (int i = 0, first = keys.length;
        i < stateColumns.length;
        first += stateColumns[i++].length) {
      stateColumns[i] =
          Selections.range(first, first + aggregate.calls().get(i).function().stateTypes().size());
    }
    return new Intake() {
      @Override
      public Batch keysOf(Batch batch) {
        return batch.project(keys).load();
      }

      @Override
      public void update(GroupStates[] states, int[] groups, Batch batch) {
        for (int i = 0; i < states.length; i++) {
          states[i].merge(groups, batch.project(stateColumns[i]).columns());
        }
      }
    };
  }
}
