package org.apache.spark.sql.types;

/** The one instance of {@link BinaryType}. */
public final class BinaryType$ extends BinaryType {
  public static final BinaryType$ MODULE$ = new BinaryType$();

  private BinaryType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
