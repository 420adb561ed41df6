package io.spindle.sql.value;

import io.spindle.sql.type.Types;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.Hashing;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * One value of any type, left in its vector. Cells are equal as SQL's keys are, and null equals
 * null.
 */
public record Cell(Vector vector, int row, DataType type) {
  public boolean isNull() {
    return vector.isNull(row);
  }

  /** Its {@linkplain Values plain value}. */
  public @Nullable Object value() {
    return isNull() ? null : Values.get(vector, row, type);
  }

  public long longValue() {
    return vector.asFixed().get(row);
  }

  /** A struct's field. */
  public Cell field(int index) {
    return new Cell(
        ((StructVector) vector).field(index), row, ((StructType) type).apply(index).dataType());
  }

  /** An array's elements, or a map's entries, in a new list. */
  public List<Cell> elements() {
    ArrayVector arrays = (ArrayVector) vector;
    DataType elementType = Layout.elementOf(type);
    List<Cell> cells = new ArrayList<>(arrays.lengthAt(row));
    for (int i = 0; i < arrays.lengthAt(row); i++) {
      cells.add(new Cell(arrays.elements(), arrays.starts()[row] + i, elementType));
    }
    return cells;
  }

  /** The elements of an array of doubles without nulls. */
  public double[] doubles() {
    ArrayVector arrays = (ArrayVector) vector;
    return IntStream.range(arrays.starts()[row], arrays.ends()[row])
        .mapToDouble(arrays.elements().asFixed()::doubleAt)
        .toArray();
  }

  /** SQL's order, with nulls first. */
  public static Comparator<Cell> order(DataType type) {
    Ordering ordering = new Ordering(type);
    return (a, b) ->
        a.isNull() || b.isNull()
            ? Boolean.compare(b.isNull(), a.isNull())
            : ordering.compare(a.vector, a.row, b.vector, b.row);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Cell that)) {
      return false;
    }
    return Equality.equal(vector, row, that.vector, that.row)
        || (hasFloats() && order(type).compare(this, that) == 0);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(
        hasFloats()
            ? Hashing.digest(Equality.normalize(vector.repeat(row, 1), type), 0)
            : Hashing.digest(vector, row));
  }

  private boolean hasFloats() {
    return type instanceof AtomicType
        ? Types.isFloating(type)
        : Types.contains(type, Types::isFloating);
  }
}
