package io.spindle.codec.object;

import io.spindle.codec.Interned;
import io.spindle.codec.InternedValues;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Swaps {@link Interned} values in a graph for their numbers, and back. It belongs to one thread.
 */
final class Interning {
  private static final ClassValue<Boolean> IS_INTERNED =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return type.isAnnotationPresent(Interned.class);
        }
      };

  private final InternedValues values;
  private @Nullable Object lastValue;
  private Object lastSwap = this;

  /** Checkpoints hold this class's name. As a record it would be several times slower to read. */
  private static final class Numbered implements Serializable {
    private final int number;

    Numbered(int number) {
      this.number = number;
    }
  }

  Interning(InternedValues values) {
    this.values = values;
  }

  /** Anything else is returned as it is. */
  Object toNumber(Object object) {
    if (object != lastValue) {
      if (!IS_INTERNED.get(object.getClass())) {
        return object;
      }
      int number = values.numberOf(object);
      lastValue = object;
      lastSwap = number < 0 ? object : new Numbered(number);
    }
    return lastSwap;
  }

  Object toValue(Object object) {
    return object instanceof Numbered numbered ? values.valueOf(numbered.number) : object;
  }
}
