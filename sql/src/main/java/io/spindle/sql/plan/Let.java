package io.spindle.sql.plan;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Lambda;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.vector.Batch;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Computes its first argument once, and gives it to its second, a lambda. This is how a rewrite can
 * mention an operand several times: copies of a random operand would differ, and copies of copies
 * would grow exponentially.
 */
public record Let() implements Operation {
  /** A deterministic operand this small is repeated instead, which rules and scans can see into. */
  private static final int MAX_REPEATED_PARTS = 16;

  /** Variables are numbered by nesting, so that an expression written twice is equal to itself. */
  private static final long FIRST_VARIABLE = Long.MIN_VALUE;

  /**
   * The expression, computing once each operand that it has in several places.
   *
   * @param operands the very objects that the expression was built from. A repeated one is computed
   *     for every row, so its first mention must not be in a branch.
   */
  public static Expr sharing(List<? extends Expr> operands, Expr expr) {
    IdentityHashMap<Expr, Integer> mentions = new IdentityHashMap<>();
    for (Expr operand : operands) {
      if (!mayRepeat(operand)) {
        mentions.put(operand, 0);
      }
    }
    if (mentions.isEmpty()) {
      return expr;
    }
    long id = countMentions(expr, mentions);
    IdentityHashMap<Expr, Attribute> variables = new IdentityHashMap<>();
    List<Expr> repeated = new ArrayList<>();
    for (Expr operand : operands) {
      if (mentions.getOrDefault(operand, 0) > 1 && !variables.containsKey(operand)) {
        variables.put(operand, new Attribute(id++, "operand", operand.type(), operand.nullable()));
        repeated.add(0, operand);
      }
    }
    Expr result = repeated.isEmpty() ? expr : replace(expr, variables, mentions.keySet());
    for (Expr operand : repeated) {
      Lambda body = new Lambda(List.of(requireNonNull(variables.get(operand))), result);
      result = new Call(new Let(), List.of(operand, body), expr.type(), expr.nullable());
    }
    return result;
  }

  private static boolean mayRepeat(Expr operand) {
    int[] parts = {0};
    return !Exprs.anyMatch(
        operand,
        part ->
            ++parts[0] > MAX_REPEATED_PARTS
                || part instanceof Subquery
                || (part instanceof Call call && !call.operation().isPure()));
  }

  /** Returns an id that no variable around a mention has. */
  private static long countMentions(Expr expr, IdentityHashMap<Expr, Integer> mentions) {
    long free = FIRST_VARIABLE;
    if (mentions.computeIfPresent(expr, (operand, count) -> count + 1) != null) {
      return free;
    } else if (expr instanceof Call call && call.operation() instanceof Let) {
      free = bodyOf(call).parameters().get(0).id() + 1;
    }
    for (Expr child : expr.children()) {
      free = Math.max(free, countMentions(child, mentions));
    }
    return free;
  }

  private static Expr replace(
      Expr expr, IdentityHashMap<Expr, Attribute> variables, Set<Expr> operands) {
    Attribute variable = variables.get(expr);
    if (variable != null) {
      return variable;
    }
    return operands.contains(expr)
        ? expr
        : expr.mapChildren(child -> replace(child, variables, operands));
  }

  public static Lambda bodyOf(Call let) {
    return (Lambda) let.arguments().get(1);
  }

  @Override
  public String name() {
    return "let";
  }

  @Override
  public boolean canFail(Call call) {
    return false;
  }

  @Override
  public Evaluator compile(Call call, Compiler compiler) {
    Evaluator operand = compiler.compile(call.arguments().get(0));
    Evaluator body = compiler.extendedWith(bodyOf(call).parameters()).compile(bodyOf(call).body());
    return batch -> body.evaluate(batch.beside(Batch.of(batch.size(), operand.evaluate(batch))));
  }
}
