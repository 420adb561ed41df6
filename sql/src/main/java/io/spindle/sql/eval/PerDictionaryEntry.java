package io.spindle.sql.eval;

import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates an expression of one string column once for each entry of its dictionary, as soon as
 * the dictionary has served as many rows as it has entries.
 */
final class PerDictionaryEntry implements Evaluator {
  private final int position;
  private final Evaluator onValues;
  private @Nullable BytesVector dictionary;
  private long rowsServed;

  /** A result for each entry, and then one for null. */
  private @Nullable Vector results;

  private @Nullable BytesVector resultDictionary;
  private byte @Nullable [] selected;

  /**
   * @param onValues evaluates batches whose only column is the string
   */
  PerDictionaryEntry(int position, Evaluator onValues) {
    this.position = position;
    this.onValues = onValues;
  }

  @Override
  public Vector evaluate(Batch batch) {
    Vector column = batch.column(position);
    if (!(column instanceof DictionaryVector encoded && isWorthIt(encoded))) {
      return onValues.evaluate(Batch.of(batch.size(), column));
    }
    if (results == null) {
      results = onValues.evaluate(entriesAndNull(encoded));
      resultDictionary = results instanceof BytesVector strings ? strings.withNulls(null) : null;
    }
    int[] ids = encoded.idsWithNullLast();
    return resultDictionary == null
        ? results.gather(ids)
        : new DictionaryVector(
            ids.length, resultDictionary, ids, Nulls.gather(results.nulls(), ids));
  }

  @Override
  public int[] select(Batch batch) {
    Vector column = batch.column(position);
    if (!(column instanceof DictionaryVector encoded && isWorthIt(encoded))) {
      return onValues.select(Batch.of(batch.size(), column));
    }
    byte[] passes = selected;
    if (passes == null) {
      passes = new byte[encoded.dictionary().size() + 1];
      for (int entry : onValues.select(entriesAndNull(encoded))) {
        passes[entry] = 1;
      }
      selected = passes;
    }
    int[] ids = encoded.idsWithNullLast();
    int[] rows = new int[ids.length];
    int kept = 0;
    for (int row = 0; row < ids.length; row++) {
      rows[kept] = row;
      kept += passes[ids[row]];
    }
    return Selections.trim(rows, kept);
  }

  private boolean isWorthIt(DictionaryVector column) {
    if (column.dictionary() != dictionary) {
      dictionary = column.dictionary();
      rowsServed = 0;
      results = null;
      selected = null;
    }
    rowsServed += column.size();
    return rowsServed >= column.dictionary().size();
  }

  private static Batch entriesAndNull(DictionaryVector column) {
    int[] entries = Selections.range(0, column.dictionary().size() + 1);
    entries[entries.length - 1] = -1;
    return Batch.of(entries.length, column.dictionary().gatherOrNull(entries));
  }
}
