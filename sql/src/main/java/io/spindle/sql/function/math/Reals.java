package io.spindle.sql.function.math;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.LONG;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.ScalarFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Functions of doubles. Like Spark, they use {@link StrictMath} for powers and logarithms. */
public final class Reals {
  private Reals() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "pi" -> constant(Math.PI);
      case "e" -> constant(Math.E);
      case "sqrt" -> unary(Math::sqrt);
      case "cbrt" -> unary(Math::cbrt);
      case "exp" -> unary(StrictMath::exp);
      case "expm1" -> unary(StrictMath::expm1);
      case "ln" -> logarithm(0, StrictMath::log);
      case "log10" -> logarithm(0, StrictMath::log10);
      case "log2" -> logarithm(0, x -> StrictMath.log(x) / StrictMath.log(2));
      case "log1p" -> logarithm(-1, StrictMath::log1p);
      case "log" -> a -> a.passTo(a.count(1, 2).size() == 1 ? "ln" : "log to base");
      case "log to base" ->
          takes(DOUBLE, DOUBLE)
              .nullable()
              .rows(
                  in ->
                      in.real(0) <= 0 || in.real(1) <= 0
                          ? null
                          : StrictMath.log(in.real(1)) / StrictMath.log(in.real(0)));
      case "pow", "power" -> binary(StrictMath::pow);
      case "hypot" -> binary(Math::hypot);
      case "atan2" -> binary((y, x) -> Math.atan2(y + 0.0, x + 0.0));
      case "sin" -> unary(Math::sin);
      case "cos" -> unary(Math::cos);
      case "tan" -> unary(Math::tan);
      case "cot" -> unary(x -> 1 / Math.tan(x));
      case "sec" -> unary(x -> 1 / Math.cos(x));
      case "csc" -> unary(x -> 1 / Math.sin(x));
      case "asin" -> unary(Math::asin);
      case "acos" -> unary(Math::acos);
      case "atan" -> unary(Math::atan);
      case "sinh" -> unary(Math::sinh);
      case "cosh" -> unary(Math::cosh);
      case "tanh" -> unary(Math::tanh);
      case "asinh" -> unary(x -> Math.copySign(inverseHyperbolic(Math.abs(x), 1), x));
      case "acosh" -> unary(x -> inverseHyperbolic(x, -1));
      case "atanh" -> unary(x -> 0.5 * (StrictMath.log1p(x) - StrictMath.log1p(-x)));
      case "degrees" -> unary(Math::toDegrees);
      case "radians" -> unary(Math::toRadians);
      case "rint" -> unary(Math::rint);
      case "sign", "signum" -> unary(Math::signum);
      case "width_bucket" ->
          takes(DOUBLE, DOUBLE, DOUBLE, LONG)
              .returns(LONG)
              .nullable()
              .rows(in -> bucket(in.real(0), in.real(1), in.real(2), in.whole(3)));
      default -> null;
    };
  }

  private static ScalarFunction constant(double value) {
    return a -> {
      a.count(0);
      return Literal.ofLong(Double.doubleToRawLongBits(value), DOUBLE);
    };
  }

  private static Builtin unary(DoubleUnaryOperator function) {
    return takes(DOUBLE)
        .nullable()
        .longs(
            site ->
                bits ->
                    Double.doubleToRawLongBits(
                        function.applyAsDouble(Double.longBitsToDouble(bits))));
  }

  private static Builtin binary(DoubleBinaryOperator function) {
    return takes(DOUBLE, DOUBLE).rows(in -> function.applyAsDouble(in.real(0), in.real(1)));
  }

  private static Builtin logarithm(double asymptote, DoubleUnaryOperator function) {
    return takes(DOUBLE)
        .nullable()
        .rows(in -> in.real(0) <= asymptote ? null : function.applyAsDouble(in.real(0)));
  }

  private static double inverseHyperbolic(double x, int offset) {
    return x > 0x1p500
        ? StrictMath.log(x) + StrictMath.log(2)
        : StrictMath.log(x + Math.sqrt(x * x + offset));
  }

  private static @Nullable Long bucket(double value, double first, double last, long count) {
    if (count <= 0
        || count == Long.MAX_VALUE
        || Double.isNaN(value)
        || first == last
        || !Double.isFinite(first)
        || !Double.isFinite(last)) {
      return null;
    }
    boolean rising = first < last;
    if (rising ? value < first : value > first) {
      return 0L;
    }
    return 1
        + ((rising ? value >= last : value <= last)
            ? count
            : (long) (count * (value - first) / (last - first)));
  }
}
