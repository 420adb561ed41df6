package org.apache.spark.sql.types;

/** The one instance of {@link CalendarIntervalType}. */
public final class CalendarIntervalType$ extends CalendarIntervalType {
  public static final CalendarIntervalType$ MODULE$ = new CalendarIntervalType$();

  private CalendarIntervalType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
