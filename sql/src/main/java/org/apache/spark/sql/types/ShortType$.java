package org.apache.spark.sql.types;

/** The one instance of {@link ShortType}. */
public final class ShortType$ extends ShortType {
  public static final ShortType$ MODULE$ = new ShortType$();

  private ShortType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
