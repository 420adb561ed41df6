package io.spindle.shared;

import io.spindle.backend.Accumulators;
import io.spindle.error.Unchecked;
import java.util.function.Consumer;
import org.apache.spark.util.AccumulatorV2;
import org.jspecify.annotations.Nullable;

/** One task's copy of an accumulator, on its way into the original. */
public final class AccumulatorUpdate implements Accumulators.Update {
  private final @Nullable AccumulatorV2<Object, Object> original;
  private final AccumulatorV2<Object, Object> copy;
  private final Consumer<AccumulatorV2<?, ?>> changed;

  /** Whether it is merged at once. A program's subclass may have more state than is retracted. */
  private final boolean early;

  private AccumulatorUpdate(
      AccumulatorV2<Object, Object> copy, Consumer<AccumulatorV2<?, ?>> changed) {
    Object found = Originals.find(copy.id());
    this.original = found == null ? null : Unchecked.cast(found);
    this.copy = copy;
    this.changed = changed;
    this.early =
        found instanceof Retractable && found.getClass().getSuperclass() == AccumulatorV2.class;
  }

  /** Nothing comes of it if the program has let go of the original. */
  public static AccumulatorUpdate offer(Object copy, Consumer<AccumulatorV2<?, ?>> changed) {
    AccumulatorUpdate update = new AccumulatorUpdate(Unchecked.cast(copy), changed);
    if (update.early) {
      update.merge();
    }
    return update;
  }

  private void merge() {
    if (original != null) {
      original.merge(copy);
      changed.accept(original);
    }
  }

  @Override
  public void confirm() {
    if (!early) {
      merge();
    }
  }

  @Override
  public void retract() {
    if (early && original != null) {
      Unchecked.<Retractable<Object>>cast(original).retract(copy);
      changed.accept(original);
    }
  }
}
