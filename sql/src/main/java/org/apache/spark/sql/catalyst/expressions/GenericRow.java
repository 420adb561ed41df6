package org.apache.spark.sql.catalyst.expressions;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Objects;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import scala.runtime.BoxesRunTime;
import scala.runtime.Statics;
import scala.util.hashing.MurmurHash3;

/** A row over an array, which it does not copy. */
public class GenericRow implements Row {
  private final @Nullable Object[] values;

  public GenericRow(@Nullable Object[] values) {
    this.values = values;
  }

  public GenericRow(int size) {
    this(new Object[size]);
  }

  public @Nullable Object[] values() {
    return values;
  }

  @Override
  public int length() {
    return values.length;
  }

  @Override
  public @Nullable Object get(int index) {
    return values[index];
  }

  @Override
  public GenericRow copy() {
    return this;
  }

  /** Numbers are equal by value whatever their classes, and byte arrays by content. */
  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Row row) || row.length() != values.length) {
      return false;
    }
    for (int i = 0; i < values.length; i++) {
      if (!same(values[i], row.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean same(@Nullable Object left, @Nullable Object right) {
    if (left instanceof BigDecimal a && right instanceof BigDecimal b) {
      return a.compareTo(b) == 0;
    }
    return Objects.deepEquals(left, right) || BoxesRunTime.equals(left, right);
  }

  /**
   * Spark's hash, so that rows as keys land in the same partitions, except where that breaks {@link
   * #equals}.
   */
  @Override
  public int hashCode() {
    int hash = MurmurHash3.seqSeed();
    for (Object value : values) {
      hash =
          Statics.mix(
              hash,
              value instanceof byte[] bytes
                  ? Arrays.hashCode(bytes)
                  : Statics.anyHash(
                      value instanceof BigDecimal number ? number.stripTrailingZeros() : value));
    }
    return Statics.finalizeHash(hash, values.length);
  }

  @Override
  public String toString() {
    return mkString("[", ",", "]");
  }
}
