package io.spindle.sql.encode;

import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/** Rows as they are. */
public final class RowCodec extends Codec<Row> {
  public RowCodec(StructType schema) {
    super(Row.class, schema);
  }

  @Override
  Object encode(Row row) {
    return row;
  }

  @Override
  Row decode(Object value) {
    return (Row) value;
  }
}
