package io.spindle.sql.execute;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.support.DeepStack;
import io.spindle.sql.support.Lists;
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
    boolean hasDeepExpression = false;
    for (List<Plan> level = List.of(plan); !level.isEmpty(); depth++) {
      List<Plan> below = new ArrayList<>();
      level.forEach(node -> below.addAll(node.children()));
      hasDeepExpression |= Lists.any(level, DeepPlans::hasDeepExpression);
      level = below;
    }
    if (depth > MAX_DEPTH) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          "This query has %d steps one above another, and the limit is %d. Cut it with localCheckpoint()."
              .formatted(depth, MAX_DEPTH));
    }
    return DeepStack.callIf(depth > DEPTH_FOR_ANY_STACK || hasDeepExpression, work);
  }

  private static boolean hasDeepExpression(Plan node) {
    // A projection's output is not read, since in a long chain that would take quadratic time.
    List<Expr> expressions =
        node instanceof Project project
            ? Lists.map(project.definitions(), Definition::expr)
            : node.expressions();
    return Lists.any(expressions, expr -> isDeeper(expr, DEPTH_FOR_ANY_STACK));
  }

  private static boolean isDeeper(Expr expr, int levels) {
    return levels == 0 || Lists.any(expr.children(), child -> isDeeper(child, levels - 1));
  }
}
