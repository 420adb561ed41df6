package org.apache.spark.sql.types;

/** A 32-bit floating-point number. */
public class FloatType extends FractionalType {
  public FloatType() {}

  @Override
  public int defaultSize() {
    return 4;
  }

  @Override
  public String typeName() {
    return "float";
  }

  @Override
  public String toString() {
    return "FloatType";
  }
}
