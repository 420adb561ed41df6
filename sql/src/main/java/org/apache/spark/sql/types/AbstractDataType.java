package org.apache.spark.sql.types;

/** The root of the types, which compiled call sites may name. */
public abstract class AbstractDataType {
  public abstract String simpleString();
}
