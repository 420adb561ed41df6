package io.spindle.sql.operator.sort;

import io.spindle.codec.RawMemory;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;

/**
 * Sort keys with a long for each row that never contradicts their order. Most comparisons need
 * nothing more.
 */
public final class PrefixedKeys {
  static final int STRING_BYTES = 7;

  private final RowOrder order;
  private final Batch keys;
  private final long[] prefixes;

  public PrefixedKeys(RowOrder order, Batch keys) {
    this.order = order;
    this.keys = keys;
    this.prefixes = new long[keys.size()];
    if (order.keys().isEmpty()) {
      return;
    }
    SortKey first = order.keys().get(0);
    Vector column = keys.column(0);
    long flip = first.ascending() ? 0 : -1;
    Layout layout = Layout.of(first.expr().type());
    if (layout == Layout.BYTES) {
      BytesVector strings = column.asBytes();
      for (int row = 0; row < prefixes.length; row++) {
        prefixes[row] = prefixOf(strings, row, 0) ^ flip;
      }
    } else if (column instanceof FixedVector numbers) {
      for (int row = 0; row < prefixes.length; row++) {
        prefixes[row] = prefixOf(numbers, row, layout == Layout.FLOATING) ^ flip;
      }
    }
    for (int row : Selections.where(column.nulls(), true, prefixes.length)) {
      prefixes[row] = first.nullsFirst() ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
  }

  private static long prefixOf(FixedVector numbers, int row, boolean floating) {
    long value = numbers.get(row);
    if (floating) {
      return Ordering.orderedDouble(value);
    }
    long high = numbers.highAt(row);
    return high == value >> 63 ? value : high < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
  }

  /** Seven bytes, then how many of them the string has, or 8 if it goes on. */
  static long prefixOf(BytesVector strings, int row, int offset) {
    int remaining = Math.min(strings.lengthAt(row) - offset, STRING_BYTES + 1);
    long bytes =
        remaining == 0
            ? 0
            : RawMemory.getUnsigned(
                strings.data(), strings.starts()[row] + offset, Math.min(remaining, STRING_BYTES));
    return (Long.reverseBytes(bytes) | remaining) ^ Long.MIN_VALUE;
  }

  public int size() {
    return prefixes.length;
  }

  public boolean startsWithNull(int row) {
    return keys.column(0).isNull(row);
  }

  public long bytes() {
    return keys.bytes() + 8L * prefixes.length;
  }

  int compare(int row, PrefixedKeys other, int otherRow) {
    int byPrefix = Long.compare(prefixes[row], other.prefixes[otherRow]);
    return byPrefix != 0 ? byPrefix : order.compare(keys, row, other.keys, otherRow);
  }

  /** {@link RowOrder#endOf}, for these keys if they are sorted. */
  public int endOf(int from, int to, PrefixedKeys bound, int boundRow, boolean inclusive) {
    long wanted = bound.prefixes[boundRow];
    int low = firstAtLeast(from, to, wanted);
    if (low == to || prefixes[low] != wanted) {
      return low;
    }
    int high = wanted == Long.MAX_VALUE ? to : firstAtLeast(low, to, wanted + 1);
    return order.endOf(keys, low, high, bound.keys, boundRow, inclusive);
  }

  /** The loop's length does not depend on the value, and its one choice needs no branch. */
  private int firstAtLeast(int from, int to, long wanted) {
    int base = from;
    for (int length = to - from; length > 0; length >>>= 1) {
      base += -Ordering.less(prefixes[base + (length >>> 1)], wanted) & ((length + 1) >>> 1);
    }
    return base;
  }
}
