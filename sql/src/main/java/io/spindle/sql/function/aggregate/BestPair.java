package io.spindle.sql.function.aggregate;

import static io.spindle.sql.type.Types.BOOLEAN;

import io.spindle.sql.aggregate.ChosenValues;
import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.StructVector;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;

/**
 * Of structs of a key and a value, the one with the greatest or the least key. Null structs are
 * skipped.
 */
record BestPair(StructType type, boolean greatest) implements AggregateFunction {
  @Override
  public String name() {
    return greatest ? "max_by" : "min_by";
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public List<DataType> stateTypes() {
    return List.of(type, BOOLEAN);
  }

  @Override
  public GroupStates newStates() {
    Ordering keys = new Ordering(type.apply(0).dataType());
    return new ChosenValues(
        type,
        true,
        (given, row, held, heldRow) -> {
          int order =
              keys.compare(
                  ((StructVector) given).field(0), row, ((StructVector) held).field(0), heldRow);
          return greatest ? order >= 0 : order <= 0;
        });
  }
}
