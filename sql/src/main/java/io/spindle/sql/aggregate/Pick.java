package io.spindle.sql.aggregate;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** The first or last value, in the order of the input's partitions and rows. */
public record Pick(DataType type, boolean last, boolean ignoreNulls) implements AggregateFunction {
  @Override
  public String name() {
    return last ? "last" : "first";
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public List<DataType> stateTypes() {
    return List.of(type, DataTypes.BooleanType);
  }

  @Override
  public GroupStates newStates() {
    return new ChosenValues(type, ignoreNulls, (given, row, held, heldRow) -> last);
  }
}
