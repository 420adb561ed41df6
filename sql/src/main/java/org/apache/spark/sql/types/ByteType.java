package org.apache.spark.sql.types;

/** An 8-bit integer. */
public class ByteType extends IntegralType {
  public ByteType() {}

  @Override
  public int defaultSize() {
    return 1;
  }

  @Override
  public String typeName() {
    return "byte";
  }

  @Override
  public String simpleString() {
    return "tinyint";
  }

  @Override
  public String toString() {
    return "ByteType";
  }
}
