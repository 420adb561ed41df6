package io.spindle.sql.function.math;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ANY_DECIMAL;
import static io.spindle.sql.function.bind.TypeClass.NUMBER;
import static io.spindle.sql.function.bind.TypeClass.anyOf;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.LONG;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.function.bind.TypeClass;
import io.spindle.sql.type.DecimalTypes;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.value.PlainValues;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.FixedBuilder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleUnaryOperator;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.LongType;
import org.jspecify.annotations.Nullable;

/**
 * Rounding to a number of decimal places. A double is rounded as it prints, not as it is stored.
 */
public final class Rounding {
  /** No double has a digit further from the point than this. */
  private static final int FURTHEST_PLACE = 400;

  private Rounding() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "round" -> toPlaces(NUMBER, RoundingMode.HALF_UP);
      case "bround" -> toPlaces(NUMBER, RoundingMode.HALF_EVEN);
      case "ceil", "ceiling" -> a -> directed(a, "ceil");
      case "floor" -> a -> directed(a, "floor");
      case "ceil of whole", "floor of whole" ->
          takes(ANY_DECIMAL).nullable().vectors(site -> arguments -> arguments[0]);
      case "ceil of decimal" -> toPlaces(ANY_DECIMAL, RoundingMode.CEILING);
      case "floor of decimal" -> toPlaces(ANY_DECIMAL, RoundingMode.FLOOR);
      case "ceil to long" -> toLong(Math::ceil);
      case "floor to long" -> toLong(Math::floor);
      default -> null;
    };
  }

  private static Expr directed(Arguments a, String direction) {
    if (a.count(1, 2).size() == 2) {
      return a.passTo(direction + " of decimal");
    }
    return a.passTo(
        direction
            + (a.type(0) instanceof DecimalType decimal
                ? (decimal.scale() == 0 ? " of whole" : " of decimal")
                : " to long"));
  }

  private static Builtin toLong(DoubleUnaryOperator rounding) {
    return takes(anyOf(DOUBLE, LONG))
        .returns(LONG)
        .nullable()
        .failsInAnsi()
        .rows(
            in -> {
              if (in.type(0) instanceof LongType) {
                return in.whole(0);
              } else if (Math.abs(in.real(0)) > 0x1p63 && in.site().semantics().ansi()) {
                throw new ArithmeticException("the argument is " + in.real(0));
              }
              return (long) rounding.applyAsDouble(in.real(0));
            });
  }

  private static Builtin toPlaces(TypeClass parameter, RoundingMode mode) {
    return takes(parameter, INT)
        .defaults(0)
        .returns(Rounding::resultType)
        .nullable()
        .failsInAnsi()
        .rows(
            in -> {
              int places = Math.max(-FURTHEST_PLACE, Math.min(in.integer(1), FURTHEST_PLACE));
              DataType type = in.site().resultType();
              if (Types.isFloating(type)) {
                double rounded = round(in.real(0), places, mode);
                return type instanceof FloatType ? (double) (float) rounded : rounded;
              }
              if (mode == RoundingMode.HALF_UP && places >= 0 && addRoundedInLong(in)) {
                return Cursor.ADDED;
              }
              BigDecimal value = in.decimal(0);
              BigDecimal rounded = value.setScale(Math.min(places, value.scale()), mode);
              if (type instanceof DecimalType decimal) {
                BigDecimal fitted = Decimals.fit(rounded, decimal);
                return fitted != null
                    ? fitted
                    : in.invalid(
                        () ->
                            SqlErrors.arithmetic(
                                "NUMERIC_VALUE_OUT_OF_RANGE.WITHOUT_SUGGESTION",
                                "%s does not fit %s once it is rounded.",
                                value,
                                decimal.sql()));
              } else if (in.site().semantics().ansi()
                  && rounded.toBigInteger().bitLength() >= 8 * type.defaultSize()) {
                throw new ArithmeticException("it is " + rounded.toPlainString());
              }
              return Values.wrap(rounded.longValue(), type);
            });
  }

  private static boolean addRoundedInLong(Cursor in) {
    if (in.type(0) instanceof DecimalType from
        && in.site().resultType() instanceof DecimalType to
        && from.scale() - to.scale() <= Decimals.LONG_DIGITS
        && in.cell(0).vector().asFixed().high() == null) {
      long divisor = Decimals.POWERS[from.scale() - to.scale()];
      ((FixedBuilder) in.results()).add(Decimals.divideHalfUp(in.whole(0), divisor));
      return true;
    }
    return false;
  }

  private static DataType resultType(Arguments a) {
    long places = a.constant(1, INT) instanceof Long given ? given : 0;
    if (!(a.type(0) instanceof DecimalType decimal)) {
      return a.type(0);
    }
    int whole = DecimalTypes.wholeDigits(decimal) + 1;
    int scale = (int) Math.max(0, Math.min(places, decimal.scale()));
    return DecimalTypes.bounded(
        Math.max(whole + scale, (int) Math.max(0, Math.min(1 - places, DecimalTypes.MAX_DIGITS))),
        scale);
  }

  private static double round(double value, int places, RoundingMode mode) {
    if (!Double.isFinite(value)) {
      return value;
    }
    long unscaled = Decimals.unscaledIfClear(value, places);
    return unscaled != PlainValues.NONE
        ? (double) unscaled / (double) Decimals.POWERS[places]
        : BigDecimal.valueOf(value).setScale(places, mode).doubleValue();
  }
}
