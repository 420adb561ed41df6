package io.spindle.sql.operator.window;

import io.spindle.sql.operator.Keys;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Where a stretch's keys change: a bit for each row that begins a run of equal keys. */
final class Runs {
  private final BitSet begins = new BitSet();
  private final Keys keys;
  private @Nullable Batch previous;
  private int size;
  private int lastStart;
  private int lastEnd;

  /** For each row of a page, where its run begins and ends. */
  record Bounds(int[] starts, int[] ends) {}

  Runs(Keys keys) {
    this.keys = keys;
  }

  void add(Batch rows) {
    Batch current = keys.of(rows);
    for (int column = 0; column < current.width(); column++) {
      Vector key = current.column(column);
      if (previous != null
          && !Equality.equal(previous.column(column), previous.size() - 1, key, 0)) {
        begins.set(size);
      }
      if (key instanceof FixedVector numbers && key.nulls() == null && numbers.high() == null) {
        markChanges(numbers.values(), key.size());
        continue;
      }
      for (int row = 1; row < key.size(); row++) {
        if (!Equality.equal(key, row - 1, key, row)) {
          begins.set(size + row);
        }
      }
    }
    previous = current;
    size += rows.size();
  }

  private void markChanges(long[] values, int count) {
    for (int row = 1; row < count; row++) {
      if (values[row - 1] != values[row]) {
        begins.set(size + row);
      }
    }
  }

  /** Makes every run of {@code coarser} begin one of these too. */
  void splitAt(Runs coarser) {
    begins.or(coarser.begins);
  }

  /** Called for each page in order, once all rows are added. */
  Bounds boundsOf(int first, int count) {
    int[] starts = new int[count];
    int[] ends = new int[count];
    for (int row = 0; row < count; row++) {
      if (first + row == lastEnd) {
        int next = begins.nextSetBit(lastEnd + 1);
        lastStart = lastEnd;
        lastEnd = next < 0 ? size : next;
      }
      starts[row] = lastStart;
      ends[row] = lastEnd;
    }
    return new Bounds(starts, ends);
  }
}
