package org.apache.spark.broadcast;

import io.spindle.error.Unchecked;
import java.io.Serializable;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** A read-only value that each executor fetches once, however many of its tasks read it. */
public abstract class Broadcast<T> implements Serializable {
  private final long id;
  private transient boolean destroyed;

  public Broadcast(long id, @Nullable ClassTag<T> classTag) {
    this.id = id;
  }

  public long id() {
    return id;
  }

  public T value() {
    assertValid();
    return getValue();
  }

  public void unpersist() {
    unpersist(false);
  }

  /** Drops the executors' copies. A task that needs the value afterwards fetches it again. */
  public void unpersist(boolean blocking) {
    assertValid();
    doUnpersist(blocking);
  }

  public void destroy() {
    destroy(false);
  }

  /** Drops every copy for good. */
  public void destroy(boolean blocking) {
    assertValid();
    destroyed = true;
    doDestroy(blocking);
  }

  public boolean isValid() {
    return !destroyed;
  }

  public void assertValid() {
    if (destroyed) {
      throw Unchecked.rethrow(
          new SparkException(
              "Cannot use "
                  + this
                  + " after it was destroyed. Call unpersist() instead to release a value that is still needed."));
    }
  }

  public abstract T getValue();

  public abstract void doUnpersist(boolean blocking);

  public abstract void doDestroy(boolean blocking);

  @Override
  public String toString() {
    return "Broadcast(" + id + ")";
  }
}
