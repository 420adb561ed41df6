package org.apache.spark.sql.types;

/** A sequence of bytes. */
public class BinaryType extends AtomicType {
  public BinaryType() {}

  @Override
  public int defaultSize() {
    return 100;
  }

  @Override
  public String typeName() {
    return "binary";
  }

  @Override
  public String toString() {
    return "BinaryType";
  }
}
