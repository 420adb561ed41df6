package org.apache.spark.sql.types;

/** The one instance of {@link FloatType}. */
public final class FloatType$ extends FloatType {
  public static final FloatType$ MODULE$ = new FloatType$();

  private FloatType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
