package org.apache.spark.sql.types;

/** A 64-bit integer. */
public class LongType extends IntegralType {
  public LongType() {}

  @Override
  public int defaultSize() {
    return 8;
  }

  @Override
  public String typeName() {
    return "long";
  }

  @Override
  public String simpleString() {
    return "bigint";
  }

  @Override
  public String toString() {
    return "LongType";
  }
}
