package io.spindle.sql.function.aggregate;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ARRAY;
import static io.spindle.sql.type.Types.DOUBLE;
import static java.util.Objects.requireNonNull;

import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.Layout;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.sql.types.ArrayType;
import org.jspecify.annotations.Nullable;

/**
 * Statistics of the values and counts that {@link Collect} gives, under names that no query can
 * write.
 */
public final class Tallies {
  private Tallies() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "commonest value" ->
          takes(ARRAY)
              .returns(a -> Types.parts(Layout.elementOf(a.type(0))).get(0))
              .nullable()
              .preparedRows(
                  site -> {
                    Comparator<Cell> order =
                        Comparator.<Cell>comparingLong(entry -> -entry.field(1).longValue())
                            .thenComparing(entry -> entry.field(0), Cell.order(site.resultType()));
                    return in ->
                        in.elements(0).stream()
                            .min(order)
                            .map(entry -> entry.field(0))
                            .orElse(null);
                  });
      case "interpolated values" ->
          takes(ARRAY, ARRAY)
              .returns(new ArrayType(DOUBLE, false))
              .nullable()
              .rows(in -> percentiles(in.elements(0), in.cell(1).doubles()));
      default -> null;
    };
  }

  private record Tally(double value, long count) {}

  private static @Nullable Object percentiles(List<Cell> entries, double[] fractions) {
    List<Tally> sorted =
        entries.stream()
            .map(
                entry ->
                    new Tally(
                        (Double) requireNonNull(entry.field(0).value()),
                        entry.field(1).longValue()))
            .sorted(Comparator.comparingDouble(Tally::value))
            .toList();
    long total = sorted.stream().mapToLong(Tally::count).sum();
    return total == 0 || fractions.length == 0
        ? null
        : Arrays.stream(fractions)
            .map(
                fraction -> {
                  double position = (total - 1) * fraction;
                  double lower = at(sorted, (long) Math.floor(position));
                  double higher = at(sorted, (long) Math.ceil(position));
                  return Double.compare(lower, higher) == 0
                      ? lower
                      : (Math.ceil(position) - position) * lower
                          + (position - Math.floor(position)) * higher;
                })
            .boxed()
            .toList();
  }

  private static double at(List<Tally> sorted, long position) {
    int index = 0;
    for (long passed = sorted.get(0).count; passed <= position; passed += sorted.get(index).count) {
      index++;
    }
    return sorted.get(index).value;
  }
}
