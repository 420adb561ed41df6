package io.spindle.sql.function.hash;

import io.spindle.sql.value.Decimals;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.CalendarIntervalType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.StructType;

/**
 * Feeds values to a hash function as Spark does: each hash seeds the next, and nulls are skipped.
 */
public abstract class ValueHash {
  private static final long SEED = 42;

  abstract long ofInt(int value, long seed);

  abstract long ofLong(long value, long seed);

  abstract long ofBytes(byte[] data, int from, int to, long seed);

  final long[] ofRows(Vector[] columns, List<DataType> types) {
    long[] hashes = new long[columns[0].size()];
    Arrays.fill(hashes, SEED);
    for (int i = 0; i < columns.length; i++) {
      Vector column = Values.flat(columns[i]);
      DataType type = types.get(i);
      if (column instanceof FixedVector numbers && Layout.fitsLong(type)) {
        addIntegers(numbers, type.defaultSize() == Long.BYTES, hashes);
      } else if (column instanceof FixedVector numbers && type instanceof DoubleType) {
        addDoubles(numbers, hashes);
      } else if (column instanceof BytesVector strings) {
        addBytes(strings, hashes);
      } else {
        for (int row = 0; row < hashes.length; row++) {
          hashes[row] = of(column, row, type, hashes[row]);
        }
      }
    }
    return hashes;
  }

  private void addIntegers(FixedVector numbers, boolean asLongs, long[] hashes) {
    for (int row = 0; row < hashes.length; row++) {
      if (!numbers.isNull(row)) {
        hashes[row] =
            asLongs
                ? ofLong(numbers.get(row), hashes[row])
                : ofInt((int) numbers.get(row), hashes[row]);
      }
    }
  }

  private void addDoubles(FixedVector numbers, long[] hashes) {
    for (int row = 0; row < hashes.length; row++) {
      if (!numbers.isNull(row)) {
        hashes[row] = ofDouble(numbers.doubleAt(row), hashes[row]);
      }
    }
  }

  private void addBytes(BytesVector strings, long[] hashes) {
    byte[] data = strings.data();
    int[] starts = strings.starts();
    int[] ends = strings.ends();
    for (int row = 0; row < hashes.length; row++) {
      if (!strings.isNull(row)) {
        hashes[row] = ofBytes(data, starts[row], ends[row], hashes[row]);
      }
    }
  }

  /** Both zeros hash alike, and so do all NaNs. */
  private long ofDouble(double value, long seed) {
    return ofLong(Double.doubleToLongBits(value + 0.0), seed);
  }

  public final long of(Vector column, int row, DataType type) {
    return of(column, row, type, SEED);
  }

  private long of(Vector column, int row, DataType type, long seed) {
    if (column.isNull(row)) {
      return seed;
    } else if (column instanceof BytesVector bytes) {
      return ofBytes(bytes.data(), bytes.starts()[row], bytes.ends()[row], seed);
    } else if (column instanceof FixedVector fixed) {
      return ofFixed(fixed, row, type, seed);
    }
    long hash = seed;
    if (column instanceof StructVector struct) {
      for (int i = 0; i < struct.width(); i++) {
        hash = of(struct.field(i), row, ((StructType) type).apply(i).dataType(), hash);
      }
    } else {
      ArrayVector arrays = (ArrayVector) column;
      DataType element = Layout.elementOf(type);
      for (int at = arrays.starts()[row]; at < arrays.ends()[row]; at++) {
        hash = of(arrays.elements(), at, element, hash);
      }
    }
    return hash;
  }

  private long ofFixed(FixedVector column, int row, DataType type, long seed) {
    if (type instanceof DoubleType) {
      return ofDouble(column.doubleAt(row), seed);
    } else if (type instanceof FloatType) {
      return ofInt(Float.floatToIntBits((float) column.doubleAt(row) + 0.0f), seed);
    } else if (type instanceof DecimalType decimal && decimal.precision() > Decimals.LONG_DIGITS) {
      byte[] unscaled = Decimals.get(column, row, 0).unscaledValue().toByteArray();
      return ofBytes(unscaled, 0, unscaled.length, seed);
    } else if (type instanceof CalendarIntervalType) {
      return ofInt(
          (int) (column.highAt(row) >> 32),
          ofInt((int) column.highAt(row), ofLong(column.get(row), seed)));
    }
    return type.defaultSize() == Long.BYTES
        ? ofLong(column.get(row), seed)
        : ofInt((int) column.get(row), seed);
  }
}
