package io.spindle.sql.function.math;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ANY;
import static io.spindle.sql.function.bind.TypeClass.INTEGRAL;
import static io.spindle.sql.function.bind.TypeClass.anyOf;
import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.BYTE;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.LONG;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.Coercion;
import io.spindle.sql.type.SqlErrors;
import java.math.BigInteger;
import java.util.Locale;
import java.util.function.LongBinaryOperator;
import java.util.stream.LongStream;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.NullType;
import org.jspecify.annotations.Nullable;

/** Functions of the bits and digits of integers. */
public final class Integers {
  private static final BigInteger LARGEST_UNSIGNED =
      BigInteger.ONE.shiftLeft(Long.SIZE).subtract(BigInteger.ONE);

  private Integers() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "&" -> bitwise((a, b) -> a & b);
      case "|" -> bitwise((a, b) -> a | b);
      case "^" -> bitwise((a, b) -> a ^ b);
      case "~" -> takes(INTEGRAL).longs(site -> value -> ~value);
      case "shiftleft", "<<" -> shift((value, by) -> value << by, (value, by) -> (int) value << by);
      case "shiftright", ">>" ->
          shift((value, by) -> value >> by, (value, by) -> (int) value >> by);
      case "shiftrightunsigned", ">>>" ->
          shift((value, by) -> value >>> by, (value, by) -> (int) value >>> by);
      case "bit_count" ->
          takes(anyOf(INTEGRAL, BOOLEAN)).returns(INT).longs(site -> Long::bitCount);
      case "bit_get", "getbit" ->
          takes(INTEGRAL, INT)
              .returns(BYTE)
              .mayFail()
              .rows(
                  in -> {
                    if (in.integer(1) < 0 || in.integer(1) >= 8 * in.type(0).defaultSize()) {
                      throw SqlErrors.illegalArgument(
                          "INVALID_PARAMETER_VALUE.BIT_POSITION_RANGE",
                          "%s has no bit %d.",
                          in.type(0).sql(),
                          in.integer(1));
                    }
                    return (in.whole(0) >> in.integer(1)) & 1;
                  });
      case "factorial" ->
          takes(INT)
              .returns(LONG)
              .nullable()
              .rows(
                  in ->
                      in.whole(0) < 0 || in.whole(0) > 20
                          ? null
                          : LongStream.rangeClosed(2, in.whole(0)).reduce(1, (a, b) -> a * b));
      case "bin" -> takes(LONG).returns(STRING).rows(in -> Long.toBinaryString(in.whole(0)));
      case "conv" -> takes(STRING, INT, INT).nullable().failsInAnsi().rows(Integers::convertBase);
      default -> null;
    };
  }

  private static Builtin bitwise(LongBinaryOperator operator) {
    return takes(ANY, ANY)
        .returns(
            a -> {
              DataType common = Coercion.forComparison(a.type(0), a.type(1), a.session());
              if (!(common instanceof IntegralType || common instanceof NullType)) {
                throw a.mismatch(
                    a.type(0).equals(a.type(1)) ? "BINARY_OP_WRONG_TYPE" : "BINARY_OP_DIFF_TYPES",
                    "the operands must be integers.");
              }
              return a.castTo(0, a.castTo(1, common instanceof NullType ? INT : common).type())
                  .type();
            })
        .longPairs(site -> operator);
  }

  private static Builtin shift(LongBinaryOperator ofLong, LongBinaryOperator ofInt) {
    return takes(anyOf(INT, LONG), INT)
        .longPairs(site -> site.resultType() instanceof LongType ? ofLong : ofInt);
  }

  /**
   * Reads digits as far as they are valid, as an unsigned long. A negative target base makes the
   * result signed.
   */
  private static @Nullable Object convertBase(Cursor in) {
    String text = in.string(0).trim();
    int from = in.integer(1);
    int to = Math.abs(in.integer(2));
    if (text.isEmpty()
        || Math.min(from, to) < Character.MIN_RADIX
        || Math.max(from, to) > Character.MAX_RADIX) {
      return null;
    }
    boolean negative = text.startsWith("-");
    BigInteger read = BigInteger.ZERO;
    for (int at = negative ? 1 : 0;
        at < text.length() && Character.digit(text.charAt(at), from) >= 0;
        at++) {
      read =
          read.multiply(BigInteger.valueOf(from))
              .add(BigInteger.valueOf(Character.digit(text.charAt(at), from)));
      if (read.bitLength() > Long.SIZE && in.site().semantics().ansi()) {
        throw new ArithmeticException("the number has more than 64 bits");
      }
      read = read.min(LARGEST_UNSIGNED);
    }
    long value = read.longValue();
    String digits =
        in.integer(2) > 0
            ? Long.toUnsignedString(!negative ? value : value < 0 ? -1 : -value, to)
            : (negative || value < 0 ? "-" : "") + Long.toUnsignedString(Math.abs(value), to);
    return digits.toUpperCase(Locale.ROOT);
  }
}
