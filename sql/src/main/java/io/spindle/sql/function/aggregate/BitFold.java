package io.spindle.sql.function.aggregate;

import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.Vector;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** The bitwise and, or, or exclusive or of integers. */
record BitFold(String name, DataType type) implements Accumulated {
  @Override
  public DataType stateType() {
    return new ArrayType(type, false);
  }

  @Override
  public boolean dependsOnOrder() {
    return false;
  }

  @Override
  public Accumulator newAccumulator() {
    LongBinaryOperator operator =
        switch (name) {
          case "bit_and" -> (a, b) -> a & b;
          case "bit_or" -> (a, b) -> a | b;
          default -> (a, b) -> a ^ b;
        };
    return new Accumulator() {
      private boolean begun;
      private long bits;

      @Override
      public void add(Vector[] arguments, int row) {
        fold(arguments[0].asFixed().get(row));
      }

      @Override
      public void merge(Cell state) {
        state.elements().forEach(other -> fold(other.longValue()));
      }

      private void fold(long value) {
        bits = begun ? operator.applyAsLong(bits, value) : value;
        begun = true;
      }

      @Override
      public Object state() {
        return begun ? List.of(bits) : List.of();
      }

      @Override
      public @Nullable Object result() {
        return begun ? bits : null;
      }

      @Override
      public long bytes() {
        return 40;
      }
    };
  }
}
