package org.apache.spark.sql.types;

/** The one instance of {@link TimestampNTZType}. */
public final class TimestampNTZType$ extends TimestampNTZType {
  public static final TimestampNTZType$ MODULE$ = new TimestampNTZType$();

  private TimestampNTZType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
