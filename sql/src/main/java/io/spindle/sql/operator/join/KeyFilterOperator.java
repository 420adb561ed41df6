package io.spindle.sql.operator.join;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Layout;
import io.spindle.task.StageValue;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Drops, close to their source, rows that a later join is sure to drop: those whose value is not
 * among the keys of its other side, the second input. It may let some of them through.
 *
 * @param setKey tells this set from the stage's other shared values
 * @param keyCount an estimate, for sizing the set
 */
public record KeyFilterOperator(
    List<Attribute> columns,
    Expr value,
    List<Attribute> sourceColumns,
    Expr sourceKey,
    long setKey,
    long keyCount)
    implements Operator {
  private static final int ROWS_BEFORE_JUDGING = 1 << 16;
  private static final double USELESS_PASS_RATE = 0.9;

  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    KeySet set =
        execution
            .task()
            .services()
            .shared(
                setKey,
                () -> {
                  Keys keys = new Keys(List.of(sourceKey), execution.compiler(sourceColumns));
                  boolean integers =
                      Layout.fitsLong(value.type()) && Layout.fitsLong(sourceKey.type());
                  KeySet built = KeySet.of(inputs.get(1).map(keys::of), keyCount, integers);
                  return new StageValue<>(built, built.bytes());
                });
    Keys values = new Keys(List.of(value), execution.compiler(columns));
    return inputs
        .get(0)
        .map(
            new UnaryOperator<>() {
              private long tested;
              private long passed;
              private int batches;

              @Override
              public Batch apply(Batch batch) {
                // While nearly everything passes, only a few batches are tried, in case that
                // changes.
                if (tested > ROWS_BEFORE_JUDGING
                    && passed > USELESS_PASS_RATE * tested
                    && ++batches % 16 != 0) {
                  return batch;
                }
                Batch kept = batch.select(set.select(values.of(batch).column(0)));
                tested += batch.size();
                passed += kept.size();
                return kept;
              }
            });
  }
}
