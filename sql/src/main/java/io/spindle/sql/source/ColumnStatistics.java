package io.spindle.sql.source;

import io.spindle.sql.vector.Layout;
import org.apache.spark.sql.types.DataType;

/**
 * Estimates for one column. What is not known is NaN.
 *
 * @param min of a number, date or timestamp; a decimal is unscaled
 * @param distinct the number of different values
 * @param width the average bytes of a value in memory, which is always known
 */
public record ColumnStatistics(
    double min, double max, double distinct, double nullFraction, double width) {
  public static ColumnStatistics unknown(DataType type) {
    double width =
        switch (Layout.of(type)) {
          case INTEGER, FLOATING -> 8;
          case BYTES -> 28;
          case ARRAY, STRUCT -> 64;
        };
    return new ColumnStatistics(Double.NaN, Double.NaN, Double.NaN, Double.NaN, width);
  }
}
