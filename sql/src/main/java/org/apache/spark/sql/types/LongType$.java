package org.apache.spark.sql.types;

/** The one instance of {@link LongType}. */
public final class LongType$ extends LongType {
  public static final LongType$ MODULE$ = new LongType$();

  private LongType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
