package io.spindle.sql.operator.sort;

import io.spindle.sort.RadixSort;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;

/**
 * Radix-sorts row numbers by 64 bits of the first key, and then each stretch of ties by the next
 * bits or the next key. Rows are compared only where that cannot work, or there are very few.
 */
final class RowSorter {
  /** What sorting needs for each row, beside the row itself. */
  static final int BYTES_PER_ROW = 36;

  private static final int FEW_ROWS = 6;
  private static final int PREFIX_BYTES = PrefixedKeys.STRING_BYTES;
  private static final int MAX_STRING_OFFSET = 40 * PREFIX_BYTES;

  private final RowOrder order;
  private final Batch keys;
  private final long[] prefixes;
  private final long[] rows;
  private final RadixSort radix;

  RowSorter(RowOrder order, Batch keyColumns) {
    this.order = order;
    Vector[] flat = new Vector[order.keys().size()];
    Arrays.setAll(
        flat,
        i ->
            keyColumns.column(i) instanceof DictionaryVector encoded
                ? encoded.asBytes()
                : keyColumns.column(i));
    this.keys = Batch.of(keyColumns.size(), flat);
    this.prefixes = new long[keys.size()];
    this.rows = new long[keys.size()];
    this.radix = new RadixSort(prefixes, rows);
  }

  int[] sort() {
    Arrays.setAll(rows, row -> row);
    sortByKey(0, rows.length, 0);
    int[] sorted = new int[rows.length];
    Arrays.setAll(sorted, i -> (int) rows[i]);
    return sorted;
  }

  private void sortByKey(int from, int to, int key) {
    if (key == keys.width()) {
      return;
    }
    Vector column = keys.column(key);
    if (to - from <= FEW_ROWS
        || !(column instanceof BytesVector
            || (column instanceof FixedVector fixed && fixed.high() == null))) {
      sortByComparing(from, to, key);
    } else if (column.nulls() == null) {
      sortValues(from, to, key, 0);
    } else {
      boolean nullsFirst = order.keys().get(key).nullsFirst();
      int nullCount = 0;
      for (int i = from; i < to; i++) {
        boolean isNull = column.isNull((int) rows[i]);
        prefixes[i] = isNull == nullsFirst ? 0 : 1;
        nullCount += isNull ? 1 : 0;
      }
      radix.sort(from, to);
      int boundary = nullsFirst ? from + nullCount : to - nullCount;
      sortByKey(nullsFirst ? from : boundary, nullsFirst ? boundary : to, key + 1);
      sortValues(nullsFirst ? boundary : from, nullsFirst ? to : boundary, key, 0);
    }
  }

  /** Sorts rows whose key is not null and, if a string, is the same for {@code offset} bytes. */
  private void sortValues(int from, int to, int key, int offset) {
    if (to - from <= FEW_ROWS || offset > MAX_STRING_OFFSET) {
      sortByComparing(from, to, key);
      return;
    }
    long flip = order.keys().get(key).ascending() ? 0 : -1;
    boolean isString = loadPrefixes(from, to, key, offset, flip);
    radix.sort(from, to);
    if (!isString && key + 1 == keys.width()) {
      return;
    }
    for (int start = from, end = from + 1; start < to; start = end++) {
      while (end < to && prefixes[end] == prefixes[start]) {
        end++;
      }
      if (end - start > 1 && isString && ((prefixes[start] ^ flip) & 0xFF) > PREFIX_BYTES) {
        sortValues(start, end, key, offset + PREFIX_BYTES);
      } else if (end - start > 1) {
        sortByKey(start, end, key + 1);
      }
    }
  }

  private boolean loadPrefixes(int from, int to, int key, int offset, long flip) {
    if (keys.column(key) instanceof BytesVector strings) {
      for (int i = from; i < to; i++) {
        prefixes[i] = PrefixedKeys.prefixOf(strings, (int) rows[i], offset) ^ flip;
      }
      return true;
    }
    long[] values = keys.column(key).asFixed().values();
    boolean floating = Layout.of(order.keys().get(key).expr().type()) == Layout.FLOATING;
    for (int i = from; i < to; i++) {
      long value = values[(int) rows[i]];
      prefixes[i] = (floating ? Ordering.orderedDouble(value) : value) ^ flip;
    }
    return false;
  }

  private void sortByComparing(int from, int to, int key) {
    if (to - from > FEW_ROWS) {
      Integer[] boxed = new Integer[to - from];
      Arrays.setAll(boxed, i -> (int) rows[from + i]);
      Arrays.sort(boxed, (a, b) -> order.compareFrom(key, keys, a, keys, b));
      for (int i = from; i < to; i++) {
        rows[i] = boxed[i - from];
      }
      return;
    }
    for (int i = from + 1; i < to; i++) {
      long row = rows[i];
      int at = i;
      for (;
          at > from && order.compareFrom(key, keys, (int) rows[at - 1], keys, (int) row) > 0;
          at--) {
        rows[at] = rows[at - 1];
      }
      rows[at] = row;
    }
  }
}
