package io.spindle.sql.function.aggregate;

import static io.spindle.sql.function.bind.TypeClass.ANY_INTERVAL;
import static io.spindle.sql.function.bind.TypeClass.NUMBER;
import static io.spindle.sql.function.bind.TypeClass.anyOf;
import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.LONG;

import io.spindle.sql.aggregate.Average;
import io.spindle.sql.aggregate.Count;
import io.spindle.sql.aggregate.Extreme;
import io.spindle.sql.aggregate.Pick;
import io.spindle.sql.aggregate.Sum;
import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import java.util.function.Function;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.IntegralType;
import org.jspecify.annotations.Nullable;

/**
 * The aggregate functions. Each coerces its arguments in place, and drops those that it has taken
 * as constants.
 */
public final class Aggregates {
  private Aggregates() {}

  public static @Nullable Function<Arguments, AggregateFunction> find(
      String name, boolean ignoreNulls) {
    return switch (name) {
      case "count" -> a -> new Count();
      case "count_if" ->
          a -> {
            a.set(0, Case.of(a.count(1).as(0, BOOLEAN), Literal.TRUE, Literal.ofNull(BOOLEAN)));
            return new Count();
          };
      case "sum" -> a -> new Sum(summand(a, LONG), a.semantics().ansi());
      case "avg", "mean" -> a -> new Average(summand(a, DOUBLE), a.semantics().ansi());
      case "min", "max" ->
          a -> {
            a.requireOrderable(a.count(1).type(0));
            return new Extreme(a.type(0), name.equals("max"));
          };
      case "bool_and", "every" -> a -> new Extreme(a.count(1).exactly(0, BOOLEAN).type(), false);
      case "bool_or", "any", "some" ->
          a -> new Extreme(a.count(1).exactly(0, BOOLEAN).type(), true);
      case "first", "first_value", "any_value", "last", "last_value" ->
          a -> {
            boolean skipsNulls =
                a.count(1, 2).size() == 2 ? (Boolean) a.requiredConstant(1, BOOLEAN) : ignoreNulls;
            return new Pick(a.keep(1).type(0), name.startsWith("last"), skipsNulls);
          };
      default -> null;
    };
  }

  /**
   * @param integral the type in which integers are added up
   */
  private static DataType summand(Arguments a, DataType integral) {
    DataType type = a.count(1).as(0, anyOf(NUMBER, ANY_INTERVAL)).type();
    return a.castTo(
            0, type instanceof FloatType ? DOUBLE : type instanceof IntegralType ? integral : type)
        .type();
  }
}
