package io.spindle.sql.function.collection;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.operator.sort.RowOrder;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.spark.sql.types.DataType;

/** Searches, sorts and thins out the arrays of a whole batch at once. */
final class ElementKernels {
  private ElementKernels() {}

  /** For each row, the place of the first element equal to its value, from 1; or 0. */
  static long[] positions(ArrayVector arrays, Vector values, DataType element) {
    Ordering ordering = new Ordering(element);
    long[] positions = new long[arrays.size()];
    for (int row = 0; row < positions.length; row++) {
      int start = arrays.starts()[row];
      for (int i = 0; i < arrays.lengthAt(row) && positions[row] == 0; i++) {
        positions[row] =
            ordering.compare(arrays.elements(), start + i, values, row) == 0 ? i + 1 : 0;
      }
    }
    return positions;
  }

  /** Null where the value is not found but a null element might have been it. */
  static Vector contains(Vector[] arguments, DataType element) {
    ArrayVector arrays = (ArrayVector) arguments[0];
    long[] found = positions(arrays, arguments[1], element);
    boolean[] unknown = new boolean[found.length];
    for (int row = 0; row < found.length; row++) {
      for (int i = 0; i < arrays.lengthAt(row) && found[row] == 0; i++) {
        unknown[row] |= arrays.elements().isNull(arrays.starts()[row] + i);
      }
      found[row] = Math.min(found[row], 1);
    }
    return new FixedVector(
        found.length,
        found,
        Nulls.union(unknown, Nulls.union(arguments, found.length), found.length));
  }

  /**
   * @param sign 1 for each array's greatest element, and -1 for its least
   */
  static Vector extreme(ArrayVector arrays, DataType element, int sign) {
    Vector elements = arrays.elements();
    if (elements.size() == 0) {
      return Vector.ofNulls(element, arrays.size());
    }
    Ordering ordering = new Ordering(element);
    int[] best = Selections.repeat(-1, arrays.size());
    for (int row = 0; row < best.length; row++) {
      for (int at = arrays.starts()[row], end = at + arrays.lengthAt(row); at < end; at++) {
        if (!elements.isNull(at)
            && (best[row] < 0 || sign * ordering.compare(elements, at, elements, best[row]) > 0)) {
          best[row] = at;
        }
      }
    }
    return elements.gatherOrNull(best);
  }

  /**
   * @param ascending for each row; where it is false, the order is reversed, nulls and all
   */
  static Vector sorted(
      ArrayVector input, DataType element, boolean nullsFirst, IntPredicate ascending) {
    ArrayVector arrays = input.compact();
    int[] order =
        new RowOrder(
                List.of(
                    SortKey.ascending(Literal.ofNull(Types.INT)),
                    new SortKey(Literal.ofNull(element), true, nullsFirst)))
            .sort(besideTheirRows(arrays, arrays.elements()));
    for (int row = 0; row < arrays.size(); row++) {
      int high = ascending.test(row) ? 0 : arrays.ends()[row] - 1;
      for (int low = arrays.starts()[row]; low < high; low++, high--) {
        int moved = order[low];
        order[low] = order[high];
        order[high] = moved;
      }
    }
    return arrays.withElements(arrays.elements().gather(order));
  }

  /** The first of each array's equal elements, with one zero for both. */
  static Vector distinct(ArrayVector input, DataType element) {
    ArrayVector arrays = input.compact();
    Vector keys = Equality.normalize(arrays.elements(), element);
    int[] ids =
        new KeyTable(List.of(Types.INT, element), keys.size()).add(besideTheirRows(arrays, keys));
    boolean[] seen = new boolean[ids.length];
    boolean[] repeats = new boolean[ids.length];
    for (int at = 0; at < ids.length; at++) {
      repeats[at] = seen[ids[at]];
      seen[ids[at]] = true;
    }
    return without(Types.isFloating(element) ? arrays.withElements(keys) : arrays, repeats);
  }

  static Vector withoutNulls(ArrayVector input) {
    ArrayVector arrays = input.compact();
    boolean[] nulls = arrays.elements().nulls();
    return nulls == null ? arrays : without(arrays, nulls);
  }

  private static Batch besideTheirRows(ArrayVector compact, Vector elements) {
    long[] rows = new long[elements.size()];
    for (int row = 0; row < compact.size(); row++) {
      Arrays.fill(rows, compact.starts()[row], compact.ends()[row], row);
    }
    return Batch.of(rows.length, FixedVector.of(rows), elements);
  }

  private static Vector without(ArrayVector compact, boolean[] dropped) {
    int[] starts = new int[compact.size()];
    int[] ends = new int[compact.size()];
    for (int row = 0, count = 0; row < starts.length; row++) {
      starts[row] = count;
      for (int at = compact.starts()[row]; at < compact.ends()[row]; at++) {
        count += dropped[at] ? 0 : 1;
      }
      ends[row] = count;
    }
    Vector kept =
        compact.elements().gather(Selections.where(dropped, false, compact.elements().size()));
    return new ArrayVector(starts.length, kept, starts, ends, compact.nulls());
  }
}
