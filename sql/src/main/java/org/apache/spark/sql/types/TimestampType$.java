package org.apache.spark.sql.types;

/** The one instance of {@link TimestampType}. */
public final class TimestampType$ extends TimestampType {
  public static final TimestampType$ MODULE$ = new TimestampType$();

  private TimestampType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
