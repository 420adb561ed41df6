package io.spindle.sql.execute;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.plan.DeepStack;
import io.spindle.sql.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Planning recurses along a plan, so a very long one is given a thread with a stack to match. */
final class DeepPlans {
  /** The most steps that a query can have one above another. */
  static final int MAX_DEPTH = 20_000;

  private static final int DEPTH_FOR_ANY_STACK = 100;

  private DeepPlans() {}

  static void run(Plan plan, Runnable work) {
    handle(
        plan,
        () -> {
          work.run();
          return true;
        });
  }

  static <T> T handle(Plan plan, Supplier<T> work) {
    int depth = 0;
    for (List<Plan> level = List.of(plan); !level.isEmpty(); depth++) {
      List<Plan> below = new ArrayList<>();
      level.forEach(node -> below.addAll(node.children()));
      level = below;
    }
    if (depth > MAX_DEPTH) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          "This query has %d steps one above another, and the limit is %d. Cut it with localCheckpoint()."
              .formatted(depth, MAX_DEPTH));
    }
    return DeepStack.callIf(depth > DEPTH_FOR_ANY_STACK, work);
  }
}
