package org.apache.spark.sql.types;

/** The one instance of {@link IntegerType}. */
public final class IntegerType$ extends IntegerType {
  public static final IntegerType$ MODULE$ = new IntegerType$();

  private IntegerType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
