package io.spindle.heap;

import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.util.function.Consumer;

/** Frees what stands behind an object once a program has let go of it, on one shared thread. */
public final class Unreachable {
  private static final Cleaner CLEANER = Cleaner.create();

  private Unreachable() {}

  /** {@code action} must not refer to {@code object}. The result runs it early, and only once. */
  public static Cleaner.Cleanable whenCollected(Object object, Runnable action) {
    return CLEANER.register(object, action);
  }

  /**
   * Like {@link #whenCollected}, without keeping {@code owner} alive; if that goes first, nothing
   * runs.
   */
  public static <O> void whenCollected(Object object, O owner, Consumer<O> action) {
    WeakReference<O> weakly = new WeakReference<>(owner);
    whenCollected(
        object,
        () -> {
          O living = weakly.get();
          if (living != null) {
            action.accept(living);
          }
        });
  }
}
