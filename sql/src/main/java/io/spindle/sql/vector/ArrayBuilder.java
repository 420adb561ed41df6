package io.spindle.sql.vector;

import java.util.Arrays;
import org.apache.spark.sql.types.DataType;

/** Builds an {@link ArrayVector}. */
public final class ArrayBuilder extends VectorBuilder {
  private final VectorBuilder elements;
  private int[] starts;
  private int[] ends;
  private int valueStart;

  public ArrayBuilder(DataType elementType, int capacity) {
    super(capacity);
    elements = VectorBuilder.of(elementType, capacity);
    starts = new int[capacity];
    ends = new int[capacity];
  }

  /** Where to add the elements of the next array. Call {@link #endValue} after them. */
  public VectorBuilder elements() {
    return elements;
  }

  public void endValue() {
    reserve(1);
    starts[size] = valueStart;
    valueStart = elements.size;
    ends[size++] = valueStart;
  }

  @Override
  void copy(Vector source, int from, int to) {
    ArrayVector arrays = (ArrayVector) source;
    for (int row = from, at = size; row < to; row++, at++) {
      starts[at] = elements.size;
      int start = arrays.starts()[row];
      elements.add(arrays.elements(), start, start + arrays.lengthAt(row));
      ends[at] = elements.size;
    }
    valueStart = elements.size;
  }

  /** Also passes over the elements of an array that was begun. */
  @Override
  void addFiller() {
    valueStart = elements.size;
  }

  @Override
  void resize() {
    starts = Arrays.copyOf(starts, capacity);
    ends = Arrays.copyOf(ends, capacity);
  }

  @Override
  public ArrayVector build() {
    return new ArrayVector(size, elements.build(), starts, ends, nulls);
  }

  @Override
  public long bytes() {
    return 9L * capacity + elements.bytes();
  }
}
