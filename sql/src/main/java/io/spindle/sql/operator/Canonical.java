package io.spindle.sql.operator;

import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.StructBuilder;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Gives an operator's output one form, whether or not it spilled. Equal rows in equal batches then
 * encode to equal bytes, so a repeated task is seen to have the same output, and the sizes that
 * steer later stages do not follow free memory.
 */
public final class Canonical {
  private Canonical() {}

  /** Without dictionaries, needless flags and words, or leftovers beneath nulls. */
  public static Batches columns(Batches batches) {
    return batches.map(
        batch ->
            Batch.lazy(
                batch.size(), batch.width(), (column, rows) -> of(batch.column(column, rows))));
  }

  private static Vector of(Vector vector) {
    int size = vector.size();
    int[] absent =
        vector.nulls() == null ? new int[0] : Selections.where(vector.nulls(), true, size);
    boolean[] nulls = absent.length == 0 ? null : vector.nulls();
    if (vector instanceof FixedVector fixed) {
      long[] values = cleared(fixed.values(), absent, size);
      long[] high = fixed.high();
      return high == null
          ? new FixedVector(size, values, null, nulls)
          : FixedVector.ofWide(size, values, cleared(high, absent, size), nulls);
    } else if (vector instanceof StructVector structs) {
      Vector[] fields = new Vector[structs.width()];
      Arrays.setAll(
          fields,
          i -> of(structs.field(i).withNulls(Nulls.union(nulls, structs.field(i).nulls(), size))));
      return new StructVector(size, fields, nulls);
    } else if (vector instanceof ArrayVector ranges) {
      int[] ends = emptied(ranges.starts(), ranges.ends(), absent, size);
      ArrayVector arrays =
          new ArrayVector(size, ranges.elements(), ranges.starts(), ends, nulls).compact();
      return new ArrayVector(size, of(arrays.elements()), arrays.starts(), arrays.ends(), nulls);
    }
    BytesVector strings = vector.asBytes();
    return new BytesVector(
        size,
        strings.data(),
        strings.starts(),
        emptied(strings.starts(), strings.ends(), absent, size),
        nulls);
  }

  private static long[] cleared(long[] values, int[] rows, int size) {
    long[] copy = rows.length == 0 ? values : Arrays.copyOf(values, size);
    for (int row : rows) {
      copy[row] = 0;
    }
    return copy;
  }

  private static int[] emptied(int[] starts, int[] ends, int[] rows, int size) {
    int[] copy = rows.length == 0 ? ends : Arrays.copyOf(ends, size);
    for (int row : rows) {
      copy[row] = starts[row];
    }
    return copy;
  }

  /** The same rows in batches of exactly this size, but for the last. */
  public static Batches sizes(Batches batches, List<DataType> types, int batchSize) {
    return new Batches() {
      private @Nullable Batch current = Batch.of(0);
      private int position;

      @Override
      public @Nullable Batch next() {
        StructBuilder rows = new StructBuilder(types, 0);
        while (rows.size() < batchSize && current != null) {
          int count = Math.min(batchSize - rows.size(), current.size() - position);
          if (count == 0) {
            current = batches.next();
            position = 0;
          } else {
            rows.addAll(current.slice(position, position + count));
            position += count;
          }
        }
        return rows.size() == 0 ? null : rows.buildBatch();
      }
    };
  }
}
