package org.apache.spark.sql.types;

/** A 16-bit integer. */
public class ShortType extends IntegralType {
  public ShortType() {}

  @Override
  public int defaultSize() {
    return 2;
  }

  @Override
  public String typeName() {
    return "short";
  }

  @Override
  public String simpleString() {
    return "smallint";
  }

  @Override
  public String toString() {
    return "ShortType";
  }
}
