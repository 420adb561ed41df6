package io.spindle.table;

import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Java has no prefetch instruction, but loads that nothing waits for do the same. The caller must
 * store the result in a field, or the JIT removes them. Numbers beyond an array are passed over.
 */
public final class Prefetch {
  private Prefetch() {}

  static long numbers(long[] numbers, int[] ids, int count) {
    long sum = 0;
    for (int i = 0; i < count && numbers.length > 0; i++) {
      sum += numbers[Math.min(ids[i], numbers.length - 1)];
    }
    return sum;
  }

  /** The references, then the objects, and then what a pair holds. */
  public static long objects(@Nullable Object[] objects, int[] ids, int count) {
    int last = objects.length - 1;
    if (last < 0) {
      return 0;
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += objects[Math.min(ids[i], last)] == null ? 0 : 1;
    }
    for (int i = 0; i < count; i++) {
      sum += objects[Math.min(ids[i], last)] instanceof Tuple2 ? 1 : 0;
    }
    for (int i = 0;
        i < count && objects[Math.min(ids[i], last)] instanceof Tuple2<?, ?> pair;
        i++) {
      sum += (pair._1() instanceof String ? 1 : 0) + (pair._2() instanceof String ? 1 : 0);
    }
    return sum;
  }
}
