package io.spindle.sql.operator.join;

import io.spindle.sql.aggregate.Growth;
import io.spindle.sql.operator.sort.PrefixedKeys;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Selections;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists, a batch's worth at a time, the pairs of rows whose keys are equal. Probe rows ascend. */
final class Candidates {
  private final JoinTable table;
  private final int[] keyIds;
  private final PrefixedKeys[] rangeValues;
  private final int batchSize;

  /** Null if every row of a key is to be tried. */
  private final @Nullable RangeIndex ranges;

  /** The build rows that {@code position} and {@code end} refer to. */
  private int[] listed;

  /** The next probe row to start. */
  private int nextRow;

  private int position;
  private int end;
  private int rankLimit;

  /** Row {@code probe[i]} of the batch goes with row {@code build[i]} of the table. */
  record Pairs(int[] probe, int[] build) {
    static final Pairs NONE = new Pairs(new int[0], new int[0]);

    int size() {
      return probe.length;
    }

    Pairs slice(int from, int to) {
      return to - from == size()
          ? this
          : new Pairs(Arrays.copyOfRange(probe, from, to), Arrays.copyOfRange(build, from, to));
    }

    Pairs plus(Pairs more) {
      if (size() == 0 || more.size() == 0) {
        return size() == 0 ? more : this;
      }
      Pairs both = slice(0, size() + more.size());
      System.arraycopy(more.probe, 0, both.probe, size(), more.size());
      System.arraycopy(more.build, 0, both.build, size(), more.size());
      return both;
    }

    Pairs select(int[] positions) {
      return positions.length == probe.length
          ? this
          : new Pairs(Selections.gather(probe, positions), Selections.gather(build, positions));
    }
  }

  /**
   * @param rangeValues what the table's range index needs of the probe rows; none to do without it
   */
  Candidates(JoinTable table, int[] keyIds, PrefixedKeys[] rangeValues, int batchSize) {
    this.table = table;
    this.keyIds = keyIds;
    this.rangeValues = rangeValues;
    this.batchSize = batchSize;
    this.ranges = rangeValues.length == 0 ? null : table.ranges();
    this.listed = table.listed();
  }

  boolean hasMore() {
    return finishedRows() < keyIds.length;
  }

  /** The probe rows before this one have had all their pairs listed. */
  int finishedRows() {
    return position < end ? nextRow - 1 : nextRow;
  }

  /** Lists no more pairs for the probe row that the last call ended in the middle of. */
  void skipRestOfRow() {
    position = end;
  }

  Pairs next() {
    int[] starts = table.starts();
    return starts == null ? pairUnique() : pairMany(starts);
  }

  private Pairs pairUnique() {
    int[] rows = new int[keyIds.length];
    int count = 0;
    for (int row = 0; row < rows.length; row++) {
      rows[count] = row;
      count += ~keyIds[row] >>> 31;
    }
    nextRow = rows.length;
    int[] build = new int[count];
    for (int i = 0; i < count; i++) {
      build[i] = listed[keyIds[rows[i]]];
    }
    return new Pairs(Selections.trim(rows, count), build);
  }

  private Pairs pairMany(int[] starts) {
    RangeIndex index = table.restoresOrder() ? null : ranges;
    int[] probe = new int[batchSize];
    int[] build = new int[batchSize];
    int count = 0;
    while (count < batchSize && (position < end || startNextRow(starts))) {
      int[] rows = listed;
      int row = nextRow - 1;
      int at = position;
      for (; at < end && count < batchSize; count++) {
        probe[count] = row;
        build[count] = rows[at];
        at = index == null || at + 1 == end ? at + 1 : index.nextBelow(at + 1, rankLimit);
      }
      position = at;
    }
    return new Pairs(Selections.trim(probe, count), Selections.trim(build, count));
  }

  private boolean startNextRow(int[] starts) {
    while (nextRow < keyIds.length) {
      int row = nextRow++;
      int key = keyIds[row];
      if (key != KeyTable.ABSENT) {
        position = starts[key];
        end = starts[key + 1];
        if (ranges != null) {
          end = ranges.endOfPrefix(position, end, rangeValues, row);
          rankLimit = ranges.rankLimit(rangeValues, row);
          position = ranges.nextBelow(position, rankLimit);
        }
        if (table.restoresOrder()) {
          listInBuildOrder();
        }
        return true;
      }
    }
    return false;
  }

  private void listInBuildOrder() {
    int[] found = new int[8];
    int count = 0;
    for (int at = position; at < end; count++) {
      found = Growth.toHold(found, count + 1);
      found[count] = table.listed()[at];
      at = ranges == null || at + 1 == end ? at + 1 : ranges.nextBelow(at + 1, rankLimit);
    }
    Arrays.sort(found, 0, count);
    listed = found;
    position = 0;
    end = count;
  }
}
