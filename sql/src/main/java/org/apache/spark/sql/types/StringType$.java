package org.apache.spark.sql.types;

/** The one instance of {@link StringType}. */
public final class StringType$ extends StringType {
  public static final StringType$ MODULE$ = new StringType$();

  private StringType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
