package io.spindle.sql.function.math;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ARRAY;
import static io.spindle.sql.function.bind.TypeClass.NUMBER;
import static io.spindle.sql.function.bind.TypeClass.anyOf;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.LONG;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.operator.sample.XorShift;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.CallSite;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.value.Cell;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Functions whose values follow from a seed, the partition and the row's place in it, so that a
 * retry repeats them.
 */
public final class Randoms {
  private static final int ROW_BITS = 33;

  private static final String ALPHABET =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private Randoms() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "rand", "random" ->
          seeded(
              takes(anyOf(INT, LONG)).optional(1).neverNull(),
              0,
              a -> DOUBLE,
              (random, in) -> random.nextDouble());
      case "randn" ->
          seeded(
              takes(anyOf(INT, LONG)).optional(1).neverNull(),
              0,
              a -> DOUBLE,
              (random, in) -> random.nextGaussian());
      case "uniform" -> Randoms::uniform;
      case "randstr" ->
          seeded(
              takes(INT, anyOf(INT, LONG))
                  .optional(1)
                  .neverNull()
                  .checks(
                      a -> {
                        if ((Long) a.requiredConstant(0, INT) < 0) {
                          throw a.mismatch("VALUE_OUT_OF_RANGE", "the length cannot be negative.");
                        }
                      }),
              1,
              a -> STRING,
              (random, in) -> text(random, in.integer(0)));
      case "uuid" ->
          takes(LONG)
              .optional(1)
              .neverNull()
              .returns(a -> withSeed(a, 0, STRING))
              .nondeterministic()
              .preparedRows(
                  site -> {
                    MersenneTwister random = new MersenneTwister(seedOf(site, 0));
                    return in ->
                        new UUID(
                                (random.nextLong() & ~0xF000L) | 0x4000L,
                                (random.nextLong() & (-1L >>> 2)) | Long.MIN_VALUE)
                            .toString();
                  });
      case "shuffle" ->
          takes(ARRAY, LONG)
              .optional(1)
              .returns(a -> withSeed(a, 1, a.type(0)))
              .nondeterministic()
              .preparedRows(
                  site -> {
                    MersenneTwister random = new MersenneTwister(seedOf(site, 1));
                    return in -> {
                      List<Cell> elements = in.elements(0);
                      for (int i = 0; i < elements.size(); i++) {
                        Collections.swap(elements, i, random.nextInt(i + 1));
                      }
                      return elements;
                    };
                  });
      case "monotonically_increasing_id" ->
          takes()
              .returns(LONG)
              .nondeterministic()
              .preparedRows(
                  site -> {
                    long[] next = {(long) site.compiler().partition() << ROW_BITS};
                    return in -> next[0]++;
                  });
      case "spark_partition_id" ->
          takes()
              .returns(INT)
              .nondeterministic()
              .evaluator(
                  site ->
                      site.compiler().compile(Literal.ofLong(site.compiler().partition(), INT)));
      default -> null;
    };
  }

  private static String text(Random random, int length) {
    char[] text = new char[length];
    for (int i = 0; i < length; i++) {
      int bits = random.nextInt(); // A bounded draw would not give Spark's characters.
      text[i] = ALPHABET.charAt(Math.abs(bits % ALPHABET.length()));
    }
    return new String(text);
  }

  private static Expr uniform(Arguments a) {
    a.count(2, 3).constant(0, NUMBER);
    a.constant(1, NUMBER);
    DataType type = a.unify(new int[] {0, 1});
    Expr bound = a.get(0);
    Expr least = a.castTo(0, DOUBLE);
    Expr width = a.call("-", a.castTo(1, DOUBLE), least);
    Expr drawn =
        a.cast(
            a.call("+", least, a.call("*", width, a.call("rand", a.all().subList(2, a.size())))),
            type);
    // What lies between the bounds always fits their type, which the cast cannot know.
    return width.nullable() ? drawn : a.call("coalesce", drawn, bound);
  }

  private static Builtin seeded(
      Builtin signature,
      int seedAt,
      Function<Arguments, DataType> type,
      BiFunction<Random, Cursor, Object> draw) {
    return signature
        .returns(a -> withSeed(a, seedAt, type.apply(a)))
        .nondeterministic()
        .preparedRows(
            site -> {
              Random random = new SparkRandom(new XorShift(seedOf(site, seedAt)));
              return in -> draw.apply(random, in);
            });
  }

  /** Chooses the seed now if the query has none, so that it is the same for every attempt. */
  private static DataType withSeed(Arguments a, int index, DataType result) {
    if (a.size() == index) {
      a.add(Literal.ofLong(new SplittableRandom().nextLong(), LONG));
    }
    a.constant(index, LONG);
    return result;
  }

  private static long seedOf(CallSite site, int index) {
    return (site.constant(index) instanceof Long seed ? seed : 0) + site.compiler().partition();
  }

  /** The JDK's distributions over the bits that Spark draws. */
  private static final class SparkRandom extends Random {
    private final XorShift bits;

    SparkRandom(XorShift bits) {
      this.bits = bits;
    }

    @Override
    protected int next(int count) {
      return (int) bits.next(count);
    }
  }
}
