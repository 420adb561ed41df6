package io.spindle.sql.vector;

import java.util.Arrays;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** Collects copies of values, so that it keeps nothing else of their vectors in memory. */
public abstract sealed class VectorBuilder
    permits FixedBuilder, BytesBuilder, ArrayBuilder, StructBuilder {
  int size;
  int capacity;
  boolean @Nullable [] nulls;

  VectorBuilder(int capacity) {
    this.capacity = capacity;
  }

  /**
   * @param capacity the number of rows expected; the builder grows past it
   */
  public static VectorBuilder of(DataType type, int capacity) {
    return switch (Layout.of(type)) {
      case INTEGER, FLOATING -> new FixedBuilder(capacity);
      case BYTES -> new BytesBuilder(capacity);
      case ARRAY -> new ArrayBuilder(Layout.elementOf(type), capacity);
      case STRUCT -> new StructBuilder(Layout.fieldsOf(type), capacity);
    };
  }

  public final int size() {
    return size;
  }

  public final void addNull() {
    reserve(1);
    mask()[size] = true;
    addFiller();
    size++;
  }

  public final void addAll(Vector source) {
    add(source, 0, source.size);
  }

  public final void add(Vector source, int row) {
    add(source, row, row + 1);
  }

  public final void add(Vector source, int from, int to) {
    reserve(to - from);
    if (source.nulls != null) {
      System.arraycopy(source.nulls, from, mask(), size, to - from);
    }
    copy(source, from, to);
    size += to - from;
  }

  /** The rows added so far, without copying them. More may be added afterwards. */
  public abstract Vector build();

  /** The memory that it holds. */
  public abstract long bytes();

  /** Writes the values, not the nulls, from position {@code size} on. There is room. */
  abstract void copy(Vector source, int from, int to);

  /** Writes whatever a null row must hold at position {@code size}. */
  abstract void addFiller();

  /** Grows the arrays to {@code capacity}. */
  abstract void resize();

  final void reserve(int count) {
    if (count > capacity - size) {
      capacity = Math.max(Math.addExact(size, count), capacity + (capacity >> 1) + 8);
      nulls = nulls == null ? null : Arrays.copyOf(nulls, capacity);
      resize();
    }
  }

  private boolean[] mask() {
    if (nulls == null) {
      nulls = new boolean[capacity];
    }
    return nulls;
  }
}
