package org.apache.spark.sql.types;

/** The one instance of {@link NullType}. */
public final class NullType$ extends NullType {
  public static final NullType$ MODULE$ = new NullType$();

  private NullType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
