package org.apache.spark.sql.types;

/** The type of a bare NULL. */
public class NullType extends DataType {
  public NullType() {}

  @Override
  public int defaultSize() {
    return 1;
  }

  @Override
  public String typeName() {
    return "void";
  }

  @Override
  public String toString() {
    return "NullType";
  }
}
