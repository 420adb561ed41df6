package io.spindle.sql.session;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.analyze.Steps;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.scope.ColumnOf;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.syntax.Term.Apply;
import io.spindle.sql.type.Types;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NumericType;
import org.jspecify.annotations.Nullable;

/** Drops, fills and replaces values. NaN counts as missing, as null does. */
public record MissingValues(Steps steps, Relation relation) {
  /**
   * @param least how many of the columns must have a value for a row to stay
   */
  public Relation drop(int least, List<Term> columns) {
    Iterator<Slot> slots = steps.select(relation, columns).columns().iterator();
    List<Term> present =
        Lists.map(
            columns, column -> Apply.of("isnotnull", withoutNaN(column, slots.next().type())));
    if (least <= 0 || least > present.size()) {
      return steps.filter(relation, Term.Constant.of(least <= 0));
    } else if (least == present.size() || least == 1) {
      return steps.filter(relation, Apply.of(least == 1 ? "or" : "and", present));
    }
    Term count =
        present.stream()
            .<Term>map(test -> new Term.Convert(test, Types.INT, false))
            .reduce((sum, next) -> Apply.of("+", sum, next))
            .orElseThrow();
    return steps.filter(relation, Apply.of(">=", count, Term.Constant.of(least)));
  }

  private static Term withoutNaN(Term column, DataType type) {
    return Types.isFloating(type)
        ? Apply.of("nanvl", column, new Term.Constant(Literal.ofNull(type)))
        : column;
  }

  /** Fills those of the columns that are of the value's kind: numbers, strings or booleans. */
  public Relation fill(Object value, List<Term> columns) {
    Map<Slot, Object> values = new HashMap<>();
    Lists.filter(steps.meant(relation, columns), slot -> isKindOf(value, slot.type()))
        .forEach(slot -> values.put(slot, value));
    return fill(values);
  }

  public Relation fillEach(Map<Term, Object> byColumn) {
    Map<Slot, Object> values = new HashMap<>();
    byColumn.forEach(
        (column, value) ->
            steps
                .meant(relation, List.of(column))
                .forEach(
                    slot ->
                        values.put(
                            slot, requireNonNull(value, "A column cannot be filled with null."))));
    return fill(values);
  }

  private Relation fill(Map<Slot, Object> values) {
    return change(
        values.keySet(),
        (slot, column) ->
            Apply.of(
                "coalesce", withoutNaN(column, slot.type()), constant(values.get(slot), slot)));
  }

  /** Replaces values in those of the columns that are of their kind. */
  public Relation replace(List<Term> columns, Map<?, ?> replacements) {
    List<Slot> chosen =
        Lists.filter(
            steps.meant(relation, columns),
            slot -> Lists.any(replacements.keySet(), old -> isKindOf(old, slot.type())));
    return change(
        chosen,
        (slot, column) ->
            new Term.Choice(
                Lists.map(
                    replacements.keySet(), old -> Apply.of("=", column, Term.Constant.of(old))),
                Lists.map(replacements.values(), value -> constant(value, slot)),
                column));
  }

  private static boolean isKindOf(@Nullable Object value, DataType type) {
    return value instanceof Number
        ? type instanceof NumericType
        : type.equals(value instanceof String ? Types.STRING : Types.BOOLEAN);
  }

  private static Term constant(@Nullable Object value, Slot slot) {
    return new Term.Convert(Term.Constant.of(value), slot.type(), false);
  }

  private Relation change(Collection<Slot> chosen, BiFunction<Slot, Term, Term> change) {
    return steps.select(
        relation,
        Lists.map(
            relation.columns(),
            slot -> {
              Term column = new ColumnOf(relation, slot);
              return chosen.contains(slot)
                  ? Term.Alias.of(change.apply(slot, column), slot.name())
                  : column;
            }));
  }
}
