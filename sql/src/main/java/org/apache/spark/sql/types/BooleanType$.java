package org.apache.spark.sql.types;

/** The one instance of {@link BooleanType}. */
public final class BooleanType$ extends BooleanType {
  public static final BooleanType$ MODULE$ = new BooleanType$();

  private BooleanType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
