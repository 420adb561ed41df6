package org.apache.spark.sql.types;

/** A 64-bit floating-point number. */
public class DoubleType extends FractionalType {
  public DoubleType() {}

  @Override
  public int defaultSize() {
    return 8;
  }

  @Override
  public String typeName() {
    return "double";
  }

  @Override
  public String toString() {
    return "DoubleType";
  }
}
