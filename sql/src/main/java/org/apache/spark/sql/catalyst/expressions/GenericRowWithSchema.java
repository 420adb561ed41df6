package org.apache.spark.sql.catalyst.expressions;

import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A row whose values can be found by name. */
public class GenericRowWithSchema extends GenericRow {
  private final StructType schema;

  public GenericRowWithSchema(@Nullable Object[] values, StructType schema) {
    super(values);
    this.schema = schema;
  }

  @Override
  public StructType schema() {
    return schema;
  }
}
