package io.spindle.sql.function.aggregate;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ARRAY;
import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.STRING;
import static java.util.Objects.requireNonNull;

import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Statistics of the values and counts that {@link Collect} gives, under names that no query can
 * write.
 */
public final class Tallies {
  private Tallies() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "sort by fields" ->
          takes(ARRAY, STRING)
              .preparedRows(
                  site -> {
                    Comparator<Cell> order =
                        byFields(
                            Layout.elementOf(site.type(0)),
                            (String) requireNonNull(site.constant(1)));
                    return in -> in.elements(0).stream().sorted(order).toList();
                  });
      case "commonest value" ->
          takes(ARRAY, BOOLEAN)
              .returns(a -> Types.parts(Layout.elementOf(a.type(0))).get(0))
              .nullable()
              .preparedRows(
                  site -> {
                    Comparator<Cell> values = Cell.order(site.resultType());
                    Comparator<Cell> order =
                        Comparator.<Cell>comparingLong(entry -> -entry.field(1).longValue())
                            .thenComparing(
                                entry -> entry.field(0),
                                Boolean.TRUE.equals(site.constant(1)) ? values : values.reversed());
                    return in ->
                        in.elements(0).stream()
                            .min(order)
                            .map(entry -> entry.field(0))
                            .orElse(null);
                  });
      case "percentiles of" ->
          takes(ARRAY, ARRAY, BOOLEAN, BOOLEAN)
              .returns(new ArrayType(DOUBLE, false))
              .nullable()
              .rows(
                  in ->
                      percentiles(in.elements(0), in.cell(1).doubles(), in.truth(2), in.truth(3)));
      default -> null;
    };
  }

  /**
   * @param directions for each field, + or -, or a space if it is no key
   */
  private static Comparator<Cell> byFields(DataType struct, String directions) {
    List<Comparator<Cell>> keys = new ArrayList<>();
    for (int i = 0; i < directions.length(); i++) {
      int field = i;
      if (directions.charAt(i) != ' ') {
        Comparator<Cell> ascending = Cell.order(Types.parts(struct).get(i));
        keys.add(
            Comparator.comparing(
                entry -> entry.field(field),
                directions.charAt(i) == '+' ? ascending : ascending.reversed()));
      }
    }
    return keys.stream().reduce(Comparator::thenComparing).orElseThrow();
  }

  private record Tally(double value, long count) {}

  private static @Nullable Object percentiles(
      List<Cell> entries, double[] fractions, boolean interpolates, boolean ascending) {
    Comparator<Tally> order = Comparator.comparingDouble(Tally::value);
    List<Tally> sorted =
        entries.stream()
            .map(
                entry ->
                    new Tally(
                        (Double) requireNonNull(entry.field(0).value()),
                        entry.field(1).longValue()))
            .sorted(ascending ? order : order.reversed())
            .toList();
    long total = sorted.stream().mapToLong(Tally::count).sum();
    return total == 0 || fractions.length == 0
        ? null
        : Arrays.stream(fractions)
            .map(
                fraction -> {
                  double position =
                      interpolates
                          ? (total - 1) * fraction
                          : Math.max(0, Math.ceil(total * fraction) - 1);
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
