package io.spindle.sql.scope;

import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.AnalysisException;
import org.jspecify.annotations.Nullable;

/**
 * The column that a reference means.
 *
 * @param path the column's name as it was written, and the fields after it
 */
public record Match(Slot slot, List<String> path) {
  private static final int LONGEST_QUALIFIER = 3;

  /** The one of {@code slots} that a {@link Term.Name} or {@link ColumnOf} means, if any. */
  public static @Nullable Match find(Term reference, Slots slots, Environment environment) {
    return reference instanceof ColumnOf column
        ? find(column, slots, environment)
        : find(((Term.Name) reference).path(), slots, environment);
  }

  /** As much of the path as possible is taken to be a qualifier. */
  private static @Nullable Match find(List<String> path, Slots slots, Environment environment) {
    for (int length = Math.min(LONGEST_QUALIFIER, path.size() - 1); length >= 0; length--) {
      List<String> qualifier = path.subList(0, length);
      List<Slot> found =
          Lists.filter(
              slots.named(path.get(length), environment),
              slot -> slot.belongsTo(qualifier, environment));
      if (Lists.any(found, slot -> slot.identity() != found.get(0).identity())) {
        throw AnalysisException.raise(
            "AMBIGUOUS_REFERENCE",
            "%s could be any of %s. Give the tables aliases and qualify it, or rename one of the columns."
                .formatted(Messages.quote(path), Lists.map(found, Slot::quoted)));
      } else if (!found.isEmpty()) {
        return new Match(found.get(0), path.subList(length, path.size()));
      }
    }
    return null;
  }

  private static @Nullable Match find(ColumnOf column, Slots slots, Environment environment) {
    List<Slot> found = candidates(column, slots);
    if (found.size() > 1 && environment.settings().get(AnalysisSettings.FAIL_AMBIGUOUS_SELF_JOIN)) {
      throw AnalysisException.raise(
          "_LEGACY_ERROR_TEMP_1182",
          "Column %s is ambiguous: its Dataset is on both sides of a join. Name the sides, as in df.as(\"a\").join(df.as(\"b\"), ...), and use col(\"a.%s\")."
              .formatted(column.slot().quoted(), column.slot().name()));
    }
    return found.isEmpty() ? null : new Match(found.get(0), List.of(column.slot().name()));
  }

  /**
   * What a Dataset's column has become: more than one column if joins brought in that Dataset
   * twice.
   */
  private static List<Slot> candidates(ColumnOf column, Slots slots) {
    long identity = column.slot().identity();
    Map<Long, Slot> found = new LinkedHashMap<>();
    boolean onlyOnTheRight = false;
    for (Slot slot : slots.descendedFrom(identity)) {
      if (slot.identity() == identity) {
        found.putIfAbsent(identity, slot);
      }
      for (Slot.Twin twin = slot.twin(); twin != null; twin = twin.earlier()) {
        if (twin.identity() == identity && twin.right().derivesFrom(column.source())) {
          found.putIfAbsent(slot.identity(), slot);
          onlyOnTheRight |= !twin.left().derivesFrom(column.source());
        }
      }
    }
    if (onlyOnTheRight) {
      found.remove(identity);
    }
    return List.copyOf(found.values());
  }

  /**
   * Two different copies of one column for the sides of an equality, or none if there is no doubt
   * to settle.
   */
  public static List<Slot> bothSides(ColumnOf first, ColumnOf second, Slots slots) {
    List<Slot> firsts = candidates(first, slots);
    List<Slot> seconds = candidates(second, slots);
    if (firsts.isEmpty() || seconds.isEmpty() || firsts.size() + seconds.size() == 2) {
      return List.of();
    }
    return firsts.size() >= seconds.size()
        ? List.of(firsts.get(0), seconds.get(seconds.size() - 1))
        : List.of(firsts.get(firsts.size() - 1), seconds.get(0));
  }

  public boolean isWholeColumn() {
    return path.size() == 1;
  }
}
