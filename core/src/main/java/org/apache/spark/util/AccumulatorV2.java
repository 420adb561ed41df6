package org.apache.spark.util;

import io.spindle.shared.AccumulatorLink;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamException;
import java.io.Serializable;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * A value that tasks add to and the driver reads. Each partition counts once, even after a failure.
 */
public abstract class AccumulatorV2<IN, OUT> implements Serializable {
  private @Nullable AccumulatorLink link;

  public abstract boolean isZero();

  public abstract AccumulatorV2<IN, OUT> copy();

  public abstract void reset();

  public abstract void add(IN value);

  public abstract void merge(AccumulatorV2<IN, OUT> other);

  public abstract OUT value();

  public AccumulatorV2<IN, OUT> copyAndReset() {
    AccumulatorV2<IN, OUT> copy = copy();
    copy.reset();
    return copy;
  }

  /** Failed tasks never count, whatever {@code countFailedValues} says. */
  public void register(SparkContext context, Option<String> name, boolean countFailedValues) {
    registerAs(name.isDefined() ? name.get() : null);
  }

  /** Not Spark's: registers without Scala's types. */
  public final void registerAs(@Nullable String name) {
    if (link != null) {
      throw new IllegalStateException("This accumulator is already registered.");
    }
    link = AccumulatorLink.register(this, name);
  }

  public final boolean isRegistered() {
    return link != null;
  }

  public final long id() {
    return registered().id();
  }

  public final Option<String> name() {
    return Option.apply(registered().name());
  }

  public final boolean countFailedValues() {
    return false;
  }

  public final boolean isAtDriverSide() {
    return link == null || link.isOriginal();
  }

  private AccumulatorLink registered() {
    if (link == null) {
      throw new IllegalStateException(
          "This accumulator has no id or name until it is given to SparkContext.register.");
    }
    return link;
  }

  /** Tasks start from zero, so that what the driver already has is not added again. */
  public final Object writeReplace() throws ObjectStreamException {
    if (link == null) {
      throw new InvalidObjectException(
          "Accumulator must be registered, with SparkContext.register, before a task can use it.");
    }
    if (!link.isOriginal()) {
      return this;
    }
    AccumulatorV2<IN, OUT> copy = copyAndReset();
    if (copy == this || !copy.isZero()) {
      throw new IllegalStateException(
          getClass().getName()
              + " is broken: copy() then reset() must give a new accumulator whose isZero() is true.");
    }
    copy.link = link.forTasks();
    return copy;
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    registered().arrived(this);
  }

  @Override
  public String toString() {
    String type = getClass().getSimpleName();
    return link == null
        ? "Un-registered Accumulator: " + type
        : type + "(id: " + id() + ", name: " + name() + ", value: " + value() + ")";
  }
}
