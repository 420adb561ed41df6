package org.apache.spark.sql.types;

/** A 32-bit integer. */
public class IntegerType extends IntegralType {
  public IntegerType() {}

  @Override
  public int defaultSize() {
    return 4;
  }

  @Override
  public String typeName() {
    return "integer";
  }

  @Override
  public String simpleString() {
    return "int";
  }

  @Override
  public String toString() {
    return "IntegerType";
  }
}
