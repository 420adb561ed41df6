package io.spindle.error;

import org.jspecify.annotations.Nullable;

/** The two places where Spark's API, being Scala's, steps outside Java's type system. */
public final class Unchecked {
  private Unchecked() {}

  /** Throws {@code failure} as it is, even if checked. Write {@code throw Unchecked.rethrow(e)}. */
  @SuppressWarnings("unchecked")
  public static <E extends Throwable> RuntimeException rethrow(Throwable failure) throws E {
    throw (E) failure;
  }

  /** Gives a record its static type back. Users' records may be null whatever their type. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  public static <T> T cast(@Nullable Object record) {
    return (T) record;
  }

  /** The text of a program's exception, whose own methods may throw in their turn. */
  public static String describe(Throwable failure) {
    try {
      return failure.toString();
    } catch (Throwable e) {
      return failure.getClass().getName();
    }
  }
}
