package io.spindle.sql.expr;

import java.io.Serializable;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** What a window computes over its frame or its partition. */
public sealed interface WindowFunction extends Serializable {
  /** Functions of a row's place in its partition. NTILE takes a positive int literal. */
  enum Ranking implements WindowFunction {
    ROW_NUMBER,
    RANK,
    DENSE_RANK,
    NTILE,
    PERCENT_RANK,
    CUME_DIST;

    public DataType type() {
      return this == PERCENT_RANK || this == CUME_DIST
          ? DataTypes.DoubleType
          : DataTypes.IntegerType;
    }
  }

  /** Lead, or lag if the offset is negative. It takes the value, and a default of the same type. */
  record Shift(int offset, boolean ignoreNulls) implements WindowFunction {}

  /** The frame's value at a position that counts from 1. */
  record Nth(int position, boolean ignoreNulls) implements WindowFunction {}

  /** An aggregate of the frame. */
  record Aggregated(AggregateFunction function) implements WindowFunction {}
}
