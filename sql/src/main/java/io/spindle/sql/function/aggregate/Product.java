package io.spindle.sql.function.aggregate;

import static io.spindle.sql.type.Types.DOUBLE;

import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** The product of doubles. */
record Product() implements Accumulated {
  @Override
  public String name() {
    return "product";
  }

  @Override
  public DataType type() {
    return DOUBLE;
  }

  @Override
  public DataType stateType() {
    return new ArrayType(DOUBLE, false);
  }

  @Override
  public Accumulator newAccumulator() {
    return new Accumulator() {
      private @Nullable Double product;

      @Override
      public void add(Vector[] arguments, int row) {
        multiply(arguments[0].asFixed().doubleAt(row));
      }

      @Override
      public void merge(Cell state) {
        Arrays.stream(state.doubles()).forEach(this::multiply);
      }

      private void multiply(double factor) {
        product = product == null ? factor : product * factor;
      }

      @Override
      public Object state() {
        return product == null ? List.of() : List.of(product);
      }

      @Override
      public @Nullable Object result() {
        return product;
      }

      @Override
      public long bytes() {
        return 40;
      }
    };
  }
}
