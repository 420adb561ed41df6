package io.spindle.table;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import scala.Tuple2;
import scala.Tuple3;

/**
 * Keys of every encoding, many of them equal with other bytes or unequal with the same hash code.
 */
final class RandomKeys {
  private RandomKeys() {}

  private record Colliding(int number) implements Serializable {
    @Override
    public int hashCode() {
      return number / 16;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Colliding that && number == that.number;
    }
  }

  /** A few of the kinds of key, some far more often than others. */
  static List<Object> of(Random random, int count) {
    List<IntFunction<Object>> kinds =
        new ArrayList<>(
            List.<IntFunction<Object>>of(
                n -> n,
                n -> (long) n,
                n -> (n * -7919L) << 20,
                n -> n % 9 == 0 ? null : "k" + n,
                n -> "a long key, with a é or a 中: " + n,
                n -> n % 5 == 0 ? -0.0 : (double) n - 1,
                n -> DayOfWeek.of(1 + n % 7),
                Colliding::new,
                n -> new ArrayList<>(List.of(n, "x")),
                n -> new Tuple2<>(n, "x"),
                n -> new Tuple2<>(number(random, n), "x"),
                n -> specialised(n, n % 3),
                n -> new Tuple2<>(n, number(random, n % 3)),
                n ->
                    new Tuple3<>(
                        "a long key inside a tuple",
                        new Tuple2<>(number(random, n), n % 2 == 0 ? null : DayOfWeek.MONDAY),
                        true),
                n -> new Tuple2<>(number(random, n), new Colliding(n))));
    Collections.shuffle(kinds, random);
    List<IntFunction<Object>> chosen = kinds.subList(0, 1 + random.nextInt(4));
    int distinct = 1 << random.nextInt(1, 13);
    return Stream.generate(
            () ->
                chosen
                    .get(random.nextInt(chosen.size()))
                    .apply(random.nextInt(4) == 0 ? 1 : random.nextInt(distinct)))
        .limit(count)
        .toList();
  }

  private static Object number(Random random, int value) {
    return List.<Object>of(
            value, (long) value, (short) value, (double) value, (float) value, (char) value)
        .get(random.nextInt(6));
  }

  private static Object specialised(int first, int second) {
    try {
      return Class.forName("scala.Tuple2$mcII$sp")
          .getConstructor(int.class, int.class)
          .newInstance(first, second);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Scala has no such pair.", e);
    }
  }
}
