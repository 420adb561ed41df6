package org.apache.spark.sql.types;

/** The one instance of {@link DateType}. */
public final class DateType$ extends DateType {
  public static final DateType$ MODULE$ = new DateType$();

  private DateType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
