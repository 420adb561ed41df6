package io.spindle.sql.vector;

import org.jspecify.annotations.Nullable;

/**
 * Arrays, as ranges of one vector of elements. The ranges may overlap and be in any order, and some
 * elements may belong to no row. A map is an array whose elements are structs of key and value.
 */
public final class ArrayVector extends Vector {
  private final Vector elements;
  private final int[] starts;
  private final int[] ends;

  public ArrayVector(
      int size, Vector elements, int[] starts, int[] ends, boolean @Nullable [] nulls) {
    super(size, nulls);
    // Nested values are read one at a time, which is slow through a dictionary.
    this.elements = elements instanceof DictionaryVector ? elements.asBytes() : elements;
    this.starts = starts;
    this.ends = ends;
  }

  /** Never a {@link DictionaryVector}. */
  public Vector elements() {
    return elements;
  }

  public int[] starts() {
    return starts;
  }

  public int[] ends() {
    return ends;
  }

  /** Zero for a null row. */
  public int lengthAt(int row) {
    return isNull(row) ? 0 : ends[row] - starts[row];
  }

  /** The same arrays with only their own elements, in order. Null rows are empty. */
  public ArrayVector compact() {
    int[] newStarts = new int[size];
    int[] newEnds = new int[size];
    int total = 0;
    for (int row = 0; row < size; row++) {
      newStarts[row] = total;
      total = Math.addExact(total, lengthAt(row));
      newEnds[row] = total;
    }
    int[] positions = new int[total];
    for (int row = 0; row < size; row++) {
      for (int at = newStarts[row], from = starts[row]; at < newEnds[row]; at++) {
        positions[at] = from++;
      }
    }
    return new ArrayVector(size, elements.gather(positions), newStarts, newEnds, nulls);
  }

  /** The same ranges of other elements. */
  public ArrayVector withElements(Vector replacement) {
    return new ArrayVector(size, replacement, starts, ends, nulls);
  }

  @Override
  public ArrayVector gather(int[] rows) {
    return new ArrayVector(
        rows.length,
        elements,
        Selections.gather(starts, rows),
        Selections.gather(ends, rows),
        Nulls.gather(nulls, rows));
  }

  @Override
  public ArrayVector withNulls(boolean @Nullable [] nulls) {
    return new ArrayVector(size, elements, starts, ends, nulls);
  }

  @Override
  public long bytes() {
    return 8L * size + compact().elements.bytes();
  }
}
