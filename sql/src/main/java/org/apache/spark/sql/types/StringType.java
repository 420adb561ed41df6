package org.apache.spark.sql.types;

/** Text, compared by its UTF-8 bytes. */
public class StringType extends AtomicType {
  StringType() {}

  @Override
  public int defaultSize() {
    return 20;
  }

  @Override
  public String typeName() {
    return "string";
  }

  @Override
  public String toString() {
    return "StringType";
  }
}
