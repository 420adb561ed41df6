package org.apache.spark.sql.types;

/** The one instance of {@link DoubleType}. */
public final class DoubleType$ extends DoubleType {
  public static final DoubleType$ MODULE$ = new DoubleType$();

  private DoubleType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
