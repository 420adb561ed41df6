package io.spindle.sql.operator.join;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.StructBuilder;
import io.spindle.sql.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * The build side's rows, listed key by key. Without keys all rows are in one list. It never
 * changes, so tasks may share it.
 */
public final class JoinTable {
  /** What a table may need for each row, beside the row itself. */
  public static final int BYTES_PER_ROW = 40;

  private static final int MAX_DICTIONARY_ROWS = 1 << 10;
  private static final int ROWS_HASHED_AT_ONCE = 1 << 12;

  /** With shorter lists, trying every row is faster than searching. */
  private static final int ROWS_PER_KEY_WORTH_SEARCHING = 16;

  private final Batch rows;
  private final boolean keyless;
  private final @Nullable DenseKeys dense;
  private final @Nullable KeyTable hashed;
  private final int keyCount;

  /** Key {@code k} has the rows from {@code listed[starts[k]]} up to the next key's. */
  private final int @Nullable [] starts;

  private final int[] listed;
  private final @Nullable RangeIndex ranges;

  private final boolean restoresOrder;

  /**
   * @param isWhole whether the build side is sure to be in one table. If it could have been
   *     divided, a key's rows must come in their own order, whatever index this part of them has.
   */
  JoinTable(JoinSpec join, Batch build, boolean isWhole, Execution execution) {
    ExprCompiler compiler = execution.compiler(join.build());
    Keys keyMaker = new Keys(join.buildKeys(), compiler);
    Batch allKeys =
        build.size() == 0
            ? new StructBuilder(keyMaker.types(), 0).buildBatch()
            : keyMaker.of(build);
    int[] matchable = Selections.where(join.unmatchable(allKeys), false, build.size());
    Batch keys = allKeys.select(matchable).load();
    int[] ids;
    this.rows = isWhole && build.size() <= MAX_DICTIONARY_ROWS ? asDictionaries(build) : build;
    this.keyless = join.keys().isEmpty();
    this.dense = isOneInteger(join) ? DenseKeys.of(keys.column(0).asFixed()) : null;
    if (dense != null) {
      hashed = null;
      keyCount = dense.number();
      ids = dense.find(keys.column(0).asFixed());
    } else if (keyless) {
      hashed = null;
      keyCount = 1;
      ids = new int[keys.size()];
    } else {
      hashed = new KeyTable(keyMaker.types(), keys.size());
      ids = addAll(hashed, keys);
      keyCount = hashed.size();
    }
    this.starts = keyCount == ids.length && !keyless ? null : startsOf(ids, keyCount);
    this.listed = starts == null ? placeUnique(ids, matchable) : place(ids, matchable, starts);
    this.ranges =
        starts != null && ids.length >= ROWS_PER_KEY_WORTH_SEARCHING * (long) keyCount
            ? RangeIndex.of(join, build, listed, starts, compiler)
            : null;
    this.restoresOrder = ranges != null && !isWhole && join.type().hasRightColumns();
  }

  private static boolean isOneInteger(JoinSpec join) {
    Comparison key = join.keys().size() == 1 ? join.keys().get(0) : null;
    return key != null
        && key.kind() == Comparison.Kind.EQUAL
        && Layout.fitsLong(key.left().type())
        && Layout.fitsLong(key.right().type());
  }

  /** A small side's strings go on as ids, so later steps work on each string once. */
  private static Batch asDictionaries(Batch build) {
    Vector[] columns = build.columns();
    for (int i = 0; i < columns.length; i++) {
      if (columns[i] instanceof BytesVector strings && strings.size() > 0) {
        columns[i] =
            new DictionaryVector(
                strings.size(),
                strings.withNulls(null),
                Selections.range(0, strings.size()),
                strings.nulls());
      }
    }
    return Batch.of(build.size(), columns);
  }

  private static int[] addAll(KeyTable table, Batch keys) {
    int[] ids = new int[keys.size()];
    for (int from = 0; from < ids.length; from += ROWS_HASHED_AT_ONCE) {
      int[] some =
          table.add(keys.slice(from, Math.min(ids.length, from + ROWS_HASHED_AT_ONCE)).load());
      System.arraycopy(some, 0, ids, from, some.length);
    }
    return ids;
  }

  private static int[] startsOf(int[] ids, int keyCount) {
    int[] starts = new int[keyCount + 1];
    for (int id : ids) {
      starts[id + 1]++;
    }
    for (int id = 0; id < keyCount; id++) {
      starts[id + 1] += starts[id];
    }
    return starts;
  }

  private static int[] placeUnique(int[] ids, int[] rows) {
    int[] listed = new int[ids.length];
    for (int i = 0; i < ids.length; i++) {
      listed[ids[i]] = rows[i];
    }
    return listed;
  }

  private static int[] place(int[] ids, int[] rows, int[] starts) {
    int[] next = starts.clone();
    int[] listed = new int[ids.length];
    for (int i = 0; i < ids.length; i++) {
      listed[next[ids[i]]++] = rows[i];
    }
    return listed;
  }

  Batch rows() {
    return rows;
  }

  boolean canMatch() {
    return listed.length > 0;
  }

  /** Whether the rows that a search finds must be put back in the order of the build side. */
  boolean restoresOrder() {
    return restoresOrder;
  }

  @Nullable RangeIndex ranges() {
    return ranges;
  }

  /** Null if every key has one row, which is then {@code listed()[key]}. */
  int @Nullable [] starts() {
    return starts;
  }

  int[] listed() {
    return listed;
  }

  /** The number of each probe row's key, or {@link KeyTable#ABSENT}. */
  int[] find(Batch keys) {
    if (dense == null) {
      return hashed == null ? new int[keys.size()] : hashed.find(keys);
    }
    int[] ids = dense.find(keys.column(0).asFixed());
    boolean[] nulls = keys.column(0).nulls();
    for (int row = 0; nulls != null && row < ids.length; row++) {
      ids[row] = nulls[row] ? KeyTable.ABSENT : ids[row];
    }
    return ids;
  }

  long bytes() {
    return rows.bytes()
        + 4L * listed.length
        + (starts == null ? 0 : 4L * keyCount)
        + (dense == null ? 0 : dense.bytes())
        + (hashed == null ? 0 : hashed.bytes())
        + (ranges == null ? 0 : ranges.bytes());
  }
}
