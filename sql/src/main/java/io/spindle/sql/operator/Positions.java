package io.spindle.sql.operator;

import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Selections;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** A last column that numbers rows, so that their order can be restored after a spill. */
public final class Positions {
  private Positions() {}

  public static List<DataType> appendedTo(List<DataType> types) {
    return Lists.concat(types, List.of(DataTypes.LongType));
  }

  public static Batch append(Batch batch, long first) {
    long[] positions = new long[batch.size()];
    Arrays.setAll(positions, row -> first + row);
    return batch.beside(Batch.of(positions.length, FixedVector.of(positions)));
  }

  public static Batches append(Batches batches, long first) {
    long[] next = {first};
    return batches.map(
        batch -> {
          next[0] += batch.size();
          return append(batch, next[0] - batch.size());
        });
  }

  public static FixedVector of(Batch batch) {
    return batch.column(batch.width() - 1).asFixed();
  }

  public static Batch remove(Batch batch) {
    return batch.project(Selections.range(0, batch.width() - 1));
  }
}
