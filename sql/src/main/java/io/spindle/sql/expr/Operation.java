package io.spindle.sql.expr;

import java.io.Serializable;

/**
 * What a {@link Call} does. It carries whatever settings it depends on, such as the time zone, and
 * has value equality: plans are compared, and sent to executors.
 */
public interface Operation extends Serializable {
  /** The function's SQL name, or an operator's symbol. */
  String name();

  /** Prepares a call for one task. Arguments that could be folded are {@link Literal}s by now. */
  Evaluator compile(Call call, Compiler compiler);

  /** Whether equal arguments always give equal results. Other calls are never moved or folded. */
  default boolean isDeterministic() {
    return true;
  }

  /** Whether a call with constant arguments may be computed once, on the driver. */
  default boolean isFoldable() {
    return isDeterministic();
  }

  /** Whether nothing shows how often it runs, as a random draw or a user's function would. */
  default boolean isPure() {
    return isDeterministic();
  }

  /** Whether every argument is evaluated for every row, so that one may be computed beforehand. */
  default boolean evaluatesAllArguments() {
    return propagatesNull();
  }

  /** Whether any null argument makes the result null. The optimiser gains by knowing. */
  default boolean propagatesNull() {
    return false;
  }

  /**
   * Whether some arguments make it throw. A call that cannot may be run on rows that the query
   * would not show it, such as all the entries of a dictionary.
   */
  default boolean canFail(Call call) {
    return true;
  }

  /** Whether it succeeds even where its arguments fail. */
  default boolean hidesFailures() {
    return false;
  }
}
