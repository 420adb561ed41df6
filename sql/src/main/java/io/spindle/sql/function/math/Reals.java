package io.spindle.sql.function.math;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.LONG;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.function.cast.Casts;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.apache.spark.sql.types.AnsiIntervalType;
import org.jspecify.annotations.Nullable;

/** Functions of doubles. Like Spark, they use {@link StrictMath} for powers and logarithms. */
public final class Reals {
  /** Beyond this, adding 1 to a square changes nothing. */
  private static final double HUGE = 0x1p28;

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
      case "asinh" -> unary(x -> Math.copySign(asinh(Math.abs(x)), x));
      case "acosh" -> unary(Reals::acosh);
      case "atanh" -> unary(x -> 0.5 * (StrictMath.log1p(x) - StrictMath.log1p(-x)));
      case "degrees" -> unary(Math::toDegrees);
      case "radians" -> unary(Math::toRadians);
      case "rint" -> unary(Math::rint);
      case "sign", "signum" -> a -> intervalsAsNumbers(a).passTo("sign of double");
      case "sign of double" -> unary(Math::signum);
      case "width_bucket" -> a -> intervalsAsNumbers(a).passTo("bucket of double");
      case "bucket of double" ->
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

  private static Arguments intervalsAsNumbers(Arguments a) {
    for (int i = 0; i < a.size(); i++) {
      if (a.type(i) instanceof AnsiIntervalType) {
        a.set(i, Casts.reinterpret(a.get(i), LONG));
      }
    }
    return a;
  }

  private static double asinh(double x) {
    return x > HUGE
        ? StrictMath.log(x) + StrictMath.log(2)
        : StrictMath.log1p(x + x * x / (1 + Math.sqrt(1 + x * x)));
  }

  private static double acosh(double x) {
    double excess = x - 1;
    return x > HUGE
        ? StrictMath.log(x) + StrictMath.log(2)
        : x < 1 ? Double.NaN : StrictMath.log1p(excess + Math.sqrt(excess * (excess + 2)));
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
