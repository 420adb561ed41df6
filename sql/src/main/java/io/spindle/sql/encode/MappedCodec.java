package io.spindle.sql.encode;

import java.io.Serializable;
import java.util.function.Function;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/** Objects that two given functions turn into rows and back. */
public final class MappedCodec<T> extends Codec<T> {
  private final Mapping<T, Row> toRow;
  private final Mapping<Row, T> fromRow;

  /** A function that can go to executors. */
  @FunctionalInterface
  public interface Mapping<A, B> extends Function<A, B>, Serializable {}

  public MappedCodec(
      Class<T> javaType, StructType schema, Mapping<T, Row> toRow, Mapping<Row, T> fromRow) {
    super(javaType, schema);
    this.toRow = toRow;
    this.fromRow = fromRow;
  }

  @Override
  Object encode(T object) {
    return toRow.apply(object);
  }

  @Override
  T decode(Object value) {
    return fromRow.apply((Row) value);
  }
}
