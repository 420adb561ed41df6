package io.spindle.sql.operator.sort;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Selections;
import java.util.List;
import org.apache.spark.sql.types.DataTypes;

/**
 * Joins leading integer keys into one, where their ranges allow, so that one radix sort orders them
 * all.
 */
final class KeyPacking {
  private KeyPacking() {}

  static RowSorter sorterFor(RowOrder order, Batch keys) {
    long[] packed = new long[order.keys().size() < 2 ? 0 : keys.size()];
    int count = 0;
    for (int bits = 0; packed.length > 0 && count < order.keys().size(); count++) {
      SortKey key = order.keys().get(count);
      int added =
          Layout.fitsLong(key.expr().type())
              ? append(keys.column(count).asFixed(), key, Long.SIZE - 1 - bits, packed)
              : -1;
      if (added < 0) {
        break;
      }
      bits += added;
    }
    if (count < 2) {
      return new RowSorter(order, keys);
    }
    List<SortKey> rest = order.keys().subList(count, order.keys().size());
    return new RowSorter(
        new RowOrder(
            Lists.concat(List.of(SortKey.ascending(Literal.ofLong(0, DataTypes.LongType))), rest)),
        Batch.of(keys.size(), FixedVector.of(packed))
            .beside(keys.project(Selections.range(count, order.keys().size()))));
  }

  /** Returns the bits that the key took, or -1 if there is no room for it. */
  private static int append(FixedVector column, SortKey key, int room, long[] packed) {
    long[] values = column.values();
    long min = Long.MAX_VALUE;
    long max = Long.MIN_VALUE;
    for (int row = 0; row < packed.length; row++) {
      min = Math.min(min, values[row]);
      max = Math.max(max, values[row]);
    }
    // There is a code for null on either side of the values.
    long last = max - min + 2;
    int bits = Long.SIZE - Long.numberOfLeadingZeros(last);
    if (max - min < 0 || bits > room) {
      return -1;
    }
    for (int row = 0; row < packed.length; row++) {
      long code =
          column.isNull(row)
              ? (key.nullsFirst() ? 0 : last)
              : 1 + (key.ascending() ? values[row] - min : max - values[row]);
      packed[row] = (packed[row] << bits) | code;
    }
    return bits;
  }
}
