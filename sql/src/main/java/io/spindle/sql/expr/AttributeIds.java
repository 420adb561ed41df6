package io.spindle.sql.expr;

import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.sql.types.DataType;

/** Numbers the attributes of all the plans that may meet in one query. Thread-safe. */
public final class AttributeIds {
  private final AtomicLong next = new AtomicLong();

  public Attribute fresh(String name, DataType type, boolean nullable) {
    return new Attribute(next.getAndIncrement(), name, type, nullable);
  }

  /** A new attribute that can hold the values of {@code like}. */
  public Attribute fresh(String name, Expr like) {
    return fresh(name, like.type(), like.nullable());
  }

  /** A number that nothing else in any plan has. */
  public long nextNumber() {
    return next.getAndIncrement();
  }

  public Attribute copyOf(Attribute original) {
    return fresh(original.name(), original);
  }
}
