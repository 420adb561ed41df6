package org.apache.spark.sql.types;

/** The one instance of {@link ByteType}. */
public final class ByteType$ extends ByteType {
  public static final ByteType$ MODULE$ = new ByteType$();

  private ByteType$() {}

  private Object readResolve() {
    return MODULE$;
  }
}
