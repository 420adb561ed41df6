package io.spindle.sql.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Strings or binaries as positions in a dictionary. Batches in a row often share the dictionary
 * object, so work on it can be kept by its identity.
 */
public final class DictionaryVector extends Vector {
  private final BytesVector dictionary;
  private final int[] ids;

  /**
   * @param dictionary not empty and without nulls; it may hold duplicates and unused values
   */
  public DictionaryVector(int size, BytesVector dictionary, int[] ids, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.dictionary = dictionary;
    this.ids = ids;
  }

  public BytesVector dictionary() {
    return dictionary;
  }

  public int[] ids() {
    return ids;
  }

  /** Exactly one id for each row, where null has the id after the dictionary's last. */
  public int[] idsWithNullLast() {
    if (nulls == null) {
      return Selections.trim(ids, size);
    }
    int[] all = new int[size];
    for (int row = 0; row < size; row++) {
      all[row] = nulls[row] ? dictionary.size : ids[row];
    }
    return all;
  }

  /** Each row's entry in a vector that has a value for every entry of the dictionary. */
  public Vector lookUp(Vector perEntry) {
    Vector found = perEntry.gather(ids.length == size ? ids : Arrays.copyOf(ids, size));
    return nulls == null ? found : found.withNulls(Nulls.union(nulls, found.nulls, size));
  }

  /** Resolves every row, so call it once per batch. */
  @Override
  public BytesVector asBytes() {
    return (BytesVector) lookUp(dictionary);
  }

  @Override
  public DictionaryVector gather(int[] rows) {
    return new DictionaryVector(
        rows.length, dictionary, Selections.gather(ids, rows), Nulls.gather(nulls, rows));
  }

  @Override
  public DictionaryVector withNulls(boolean @Nullable [] nulls) {
    return new DictionaryVector(size, dictionary, ids, nulls);
  }

  @Override
  public long bytes() {
    long total = 8L * size;
    for (int row = 0; row < size; row++) {
      total += dictionary.lengthAt(ids[row]);
    }
    return total;
  }
}
