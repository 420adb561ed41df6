package io.spindle.sql.vector;

import io.spindle.codec.RawMemory;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/**
 * SQL's order of one type's values: nulls first, NaN last, -0.0 equal to 0.0, strings by their
 * unsigned bytes, arrays and structs by their parts in turn.
 */
public final class Ordering {
  private final Layout layout;
  private final Ordering[] parts;

  public Ordering(DataType type) {
    layout = Layout.of(type);
    List<DataType> partTypes =
        switch (layout) {
          case ARRAY -> List.of(Layout.elementOf(type));
          case STRUCT -> Layout.fieldsOf(type);
          default -> List.of();
        };
    parts = partTypes.stream().map(Ordering::new).toArray(Ordering[]::new);
  }

  /** A long that orders as the double with these bits does in SQL. */
  public static long orderedDouble(long bits) {
    long normal = Double.doubleToLongBits(Double.longBitsToDouble(bits) + 0.0);
    return normal ^ (normal >> 63 >>> 1);
  }

  /** 1 if {@code a < b} and otherwise 0, computed without a branch. */
  public static int less(long a, long b) {
    long difference = a - b;
    return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >>> 63);
  }

  public static long[] orderedDoubles(FixedVector doubles) {
    long[] ordered = new long[doubles.size];
    for (int row = 0; row < ordered.length; row++) {
      ordered[row] = orderedDouble(doubles.get(row));
    }
    return ordered;
  }

  public int compare(Vector left, int leftRow, Vector right, int rightRow) {
    if (left.isNull(leftRow) || right.isNull(rightRow)) {
      return Boolean.compare(right.isNull(rightRow), left.isNull(leftRow));
    }
    return switch (layout) {
      case INTEGER -> {
        int high = Long.compare(left.asFixed().highAt(leftRow), right.asFixed().highAt(rightRow));
        yield high != 0
            ? high
            : Long.compareUnsigned(left.asFixed().get(leftRow), right.asFixed().get(rightRow));
      }
      case FLOATING ->
          Long.compare(
              orderedDouble(left.asFixed().get(leftRow)),
              orderedDouble(right.asFixed().get(rightRow)));
      case BYTES -> compareBytes(left, leftRow, right, rightRow);
      case ARRAY -> compareArrays((ArrayVector) left, leftRow, (ArrayVector) right, rightRow);
      case STRUCT -> {
        int order = 0;
        for (int i = 0; order == 0 && i < parts.length; i++) {
          order =
              parts[i].compare(
                  ((StructVector) left).field(i),
                  leftRow,
                  ((StructVector) right).field(i),
                  rightRow);
        }
        yield order;
      }
    };
  }

  private static int compareBytes(Vector left, int leftRow, Vector right, int rightRow) {
    if (left instanceof DictionaryVector a) {
      return compareBytes(a.dictionary(), a.ids()[leftRow], right, rightRow);
    } else if (right instanceof DictionaryVector b) {
      return compareBytes(left, leftRow, b.dictionary(), b.ids()[rightRow]);
    }
    BytesVector a = (BytesVector) left;
    BytesVector b = (BytesVector) right;
    int shared = Math.min(a.lengthAt(leftRow), b.lengthAt(rightRow));
    // The JDK's comparison takes several times as long on strings of the usual length.
    for (int at = 0; at < shared; at += Long.BYTES) {
      int count = Math.min(Long.BYTES, shared - at);
      long first = RawMemory.getUnsigned(a.data(), a.starts()[leftRow] + at, count);
      long second = RawMemory.getUnsigned(b.data(), b.starts()[rightRow] + at, count);
      if (first != second) {
        return Long.compareUnsigned(Long.reverseBytes(first), Long.reverseBytes(second));
      }
    }
    return a.lengthAt(leftRow) - b.lengthAt(rightRow);
  }

  private int compareArrays(ArrayVector left, int leftRow, ArrayVector right, int rightRow) {
    int shared = Math.min(left.lengthAt(leftRow), right.lengthAt(rightRow));
    for (int i = 0; i < shared; i++) {
      int order =
          parts[0].compare(
              left.elements(),
              left.starts()[leftRow] + i,
              right.elements(),
              right.starts()[rightRow] + i);
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(left.lengthAt(leftRow), right.lengthAt(rightRow));
  }
}
