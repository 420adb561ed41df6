package io.spindle.sql.analyze;

import io.spindle.sql.scope.AnalysisSettings;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Match;
import io.spindle.sql.scope.Messages;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.scope.Slots;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Position;
import io.spindle.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Replaces stars with the columns or fields that they stand for. */
final class Stars {
  private static final Pattern PLAIN_NAME = Pattern.compile("(?U)\\w+");

  private Stars() {}

  /** Among the results of SELECT, a name that had to be quoted may be a regular expression. */
  static List<Term> expandResults(List<Term> terms, Resolver resolver, Environment environment) {
    return expandAll(
        environment.settings().get(AnalysisSettings.QUOTED_REGEX)
            ? Lists.map(terms, term -> matches(term, resolver.input().relation(), environment))
            : terms,
        resolver,
        environment);
  }

  private static Term matches(Term term, Relation relation, Environment environment) {
    if (!(term instanceof Term.Name name) || name.position().equals(Position.NONE)) {
      return term;
    }
    List<String> qualifier = name.path().subList(0, name.path().size() - 1);
    String regex = name.path().get(qualifier.size());
    List<Slot> slots =
        Lists.filter(
            relation.columns(),
            slot -> qualifier.isEmpty() || slot.belongsTo(qualifier, environment));
    return slots.isEmpty() || PLAIN_NAME.matcher(regex).matches()
        ? term
        : new Term.Several(Lists.map(matching(slots, regex, environment), Selection.Exactly::new));
  }

  static List<Slot> matching(List<Slot> slots, String regex, Environment environment) {
    Pattern pattern =
        Pattern.compile(regex, environment.caseSensitive() ? 0 : Pattern.CASE_INSENSITIVE);
    return Lists.filter(slots, slot -> pattern.matcher(slot.name()).matches());
  }

  static List<Term> expandAll(List<Term> terms, Resolver resolver, Environment environment) {
    List<Term> expanded = new ArrayList<>(terms.size());
    for (Term term : terms) {
      if (term instanceof Term.Star star) {
        List<Term> columns = expand(star, resolver, environment);
        resolver.readAs(star, new Term.Several(columns));
        expanded.addAll(columns);
      } else if (term instanceof Term.Several several) {
        expanded.addAll(several.parts());
      } else {
        expanded.add(term);
      }
    }
    return expanded;
  }

  private static List<Term> expand(Term.Star star, Resolver resolver, Environment environment) {
    Relation relation = resolver.input().relation();
    List<String> qualifier = star.qualifier();
    List<Slot> slots =
        qualifier.isEmpty()
            ? relation.columns()
            : Lists.filter(
                Lists.concat(relation.hidden(), relation.columns()),
                slot -> slot.belongsTo(qualifier, environment));
    if (!slots.isEmpty() || qualifier.isEmpty()) {
      return without(star.except(), slots, Lists.map(slots, Selection.Exactly::new), environment);
    }
    Term.Name struct = new Term.Name(qualifier, Position.NONE);
    if (resolver.input().find(struct) == null) {
      throw AnalysisException.raise(
          "CANNOT_RESOLVE_STAR_EXPAND",
          "%s is neither a table nor a struct here. The columns are %s."
              .formatted(Messages.quote(qualifier), Lists.map(relation.columns(), Slot::quoted)));
    }
    if (!(resolver.resolve(struct).type() instanceof StructType type)) {
      throw AnalysisException.raise(
          "_LEGACY_ERROR_TEMP_1050",
          Messages.quote(qualifier) + " is not a struct, so it has no fields for a star.");
    }
    List<StructField> fields = List.of(type.fields());
    return without(
        star.except(),
        Lists.map(
            fields,
            field -> Slot.of(environment.ids().fresh(field.name(), field.dataType(), true))),
        Lists.map(
            fields,
            field ->
                new Term.Alias(
                    new Term.Extract(struct, Term.Constant.of(field.name())),
                    List.of(field.name()),
                    field.metadata())),
        environment);
  }

  /** The terms, less the columns and nested fields that EXCEPT names. */
  private static List<Term> without(
      List<Term.Name> except, List<Slot> slots, List<Term> terms, Environment environment) {
    List<@Nullable Term> kept = new ArrayList<>(terms);
    for (Term.Name name : except) {
      Match match = Match.find(name, Slots.of(slots), environment);
      if (match == null) {
        throw Messages.unresolvedColumn(name.path(), slots);
      }
      int position = slots.indexOf(match.slot());
      Term column = kept.get(position);
      if (column == null) {
        throw AnalysisException.raise(
            "EXCEPT_OVERLAPPING_COLUMNS", Messages.quote(name.path()) + " is already left out.");
      }
      kept.set(
          position,
          match.isWholeColumn()
              ? null
              : Term.Alias.of(
                  new Term.UpdateField(column, match.path().subList(1, match.path().size()), null),
                  match.slot().name()));
    }
    List<Term> remaining = new ArrayList<>();
    for (Term term : kept) {
      if (term != null) {
        remaining.add(term);
      }
    }
    return remaining;
  }
}
