package io.spindle.sql.vector;

import io.spindle.codec.RawMemory;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/**
 * Equality of values bit by bit, with null equal to null. That is SQL's equality of keys once they
 * are {@link #normalize normalized}.
 */
public final class Equality {
  private Equality() {}

  /** Turns -0.0 into 0.0 and all NaNs into one, at any depth. */
  public static Vector normalize(Vector vector, DataType type) {
    return switch (Layout.of(type)) {
      case INTEGER, BYTES -> vector;
      case FLOATING -> {
        long[] values = new long[vector.size];
        for (int row = 0; row < values.length; row++) {
          values[row] = Double.doubleToLongBits(vector.asFixed().doubleAt(row) + 0.0);
        }
        yield new FixedVector(vector.size, values, vector.nulls);
      }
      case ARRAY -> {
        ArrayVector arrays = ((ArrayVector) vector).compact();
        yield arrays.withElements(normalize(arrays.elements(), Layout.elementOf(type)));
      }
      case STRUCT -> {
        List<DataType> types = Layout.fieldsOf(type);
        Vector[] fields = new Vector[types.size()];
        Arrays.setAll(fields, i -> normalize(((StructVector) vector).field(i), types.get(i)));
        yield new StructVector(vector.size, fields, vector.nulls);
      }
    };
  }

  public static boolean equal(Vector left, int leftRow, Vector right, int rightRow) {
    if (left.isNull(leftRow) || right.isNull(rightRow)) {
      return left.isNull(leftRow) && right.isNull(rightRow);
    } else if (left instanceof FixedVector a && right instanceof FixedVector b) {
      return a.get(leftRow) == b.get(rightRow) && a.highAt(leftRow) == b.highAt(rightRow);
    } else if (left instanceof DictionaryVector a) {
      return equal(a.dictionary(), a.ids()[leftRow], right, rightRow);
    } else if (right instanceof DictionaryVector b) {
      return equal(left, leftRow, b.dictionary(), b.ids()[rightRow]);
    } else if (left instanceof BytesVector a && right instanceof BytesVector b) {
      return equalBytes(a, leftRow, b, rightRow);
    } else if (left instanceof ArrayVector a && right instanceof ArrayVector b) {
      boolean same = a.lengthAt(leftRow) == b.lengthAt(rightRow);
      for (int i = 0; same && i < a.lengthAt(leftRow); i++) {
        same = equal(a.elements(), a.starts()[leftRow] + i, b.elements(), b.starts()[rightRow] + i);
      }
      return same;
    }
    StructVector a = (StructVector) left;
    boolean same = true;
    for (int i = 0; same && i < a.width(); i++) {
      same = equal(a.field(i), leftRow, ((StructVector) right).field(i), rightRow);
    }
    return same;
  }

  /** Ignores nulls. */
  public static boolean equalBytes(BytesVector left, int leftRow, BytesVector right, int rightRow) {
    int length = left.lengthAt(leftRow);
    if (length != right.lengthAt(rightRow)) {
      return false;
    }
    byte[] a = left.data();
    byte[] b = right.data();
    int i = left.starts()[leftRow];
    int j = right.starts()[rightRow];
    if (length > 16) {
      return Arrays.equals(a, i, i + length, b, j, j + length);
    } else if (length > 8) {
      return RawMemory.getLong(a, i) == RawMemory.getLong(b, j)
          && RawMemory.getLong(a, i + length - 8) == RawMemory.getLong(b, j + length - 8);
    }
    return length == 0
        || RawMemory.getUnsigned(a, i, length) == RawMemory.getUnsigned(b, j, length);
  }
}
