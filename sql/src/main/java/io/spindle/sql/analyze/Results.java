package io.spindle.sql.analyze;

import io.spindle.conf.Setting;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.scope.AnalysisSettings;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Match;
import io.spindle.sql.scope.Messages;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.scope.Slots;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.types.Metadata;
import org.jspecify.annotations.Nullable;

/** The columns that a SELECT gives, as far as its list has been resolved. */
final class Results {
  /**
   * @param isNamed whether it has an alias, by which later items may use it
   */
  record Result(Slot slot, Expr expr, boolean isNamed) {
    boolean isPassedOn() {
      return slot.attribute().equals(expr);
    }
  }

  private final Environment environment;
  private final List<Result> results = new ArrayList<>();
  private final Map<Attribute, Result> byAttribute = new HashMap<>();
  private Slots all = Slots.of(List.of());
  private Slots aliases = Slots.of(List.of());

  Results(Environment environment) {
    this.environment = environment;
  }

  List<Result> list() {
    return results;
  }

  Slots slots() {
    return all;
  }

  /** Adds a column of the input under the name that it was asked for by. */
  void passOn(Slot source, Attribute value, boolean mayShare) {
    Attribute attribute =
        mayShare && !byAttribute.containsKey(value) ? value : environment.ids().copyOf(value);
    add(new Result(source.with(attribute), value, false));
  }

  void compute(String name, Expr value, Metadata metadata, boolean isNamed) {
    add(new Result(Slot.of(environment.ids().fresh(name, value)).with(metadata), value, isNamed));
  }

  /** Gives another expression to the results that are exactly {@code old}. */
  void replace(Expr old, Expr replacement) {
    results.replaceAll(
        result ->
            result.expr.equals(old)
                ? new Result(result.slot, replacement, result.isNamed)
                : result);
    results.forEach(result -> byAttribute.put(result.slot.attribute(), result));
  }

  private void add(Result result) {
    results.add(result);
    byAttribute.put(result.slot.attribute(), result);
    all = all.plus(List.of(result.slot));
    aliases = result.isNamed ? aliases.plus(List.of(result.slot)) : aliases;
  }

  @Nullable Match find(Term reference) {
    return Match.find(reference, all, environment);
  }

  @Nullable Match findAlias(Term reference) {
    if (reference instanceof Term.Name name
        && aliases.named(name.path().get(0), environment).size() > 1) {
      throw AnalysisException.raise(
          "AMBIGUOUS_LATERAL_COLUMN_ALIAS",
          "Several results are called "
              + Messages.quote(name.path().subList(0, 1))
              + ". Rename one.");
    }
    return Match.find(reference, aliases, environment);
  }

  boolean defines(Attribute attribute) {
    Result result = byAttribute.get(attribute);
    return result != null && !result.isPassedOn();
  }

  /** The expression with the results that it uses written out, for clauses that run before them. */
  Expr inline(Expr expr) {
    return inline(expr, result -> false);
  }

  /** Like {@link #inline(Expr)}, except that the results which are {@code kept} stay columns. */
  Expr inline(Expr expr, Predicate<Result> kept) {
    return Exprs.transformUp(
        expr,
        part -> {
          Result result =
              part instanceof Attribute attribute && defines(attribute)
                  ? byAttribute.get(attribute)
                  : null;
          return result == null || kept.test(result) ? part : inline(result.expr, kept);
        });
  }

  /** The result at a position that counts from 1, if the term is a plain number. */
  @Nullable Result at(Term term, String clause) {
    Setting<Boolean> byPosition =
        clause.equals("GROUP")
            ? AnalysisSettings.GROUP_BY_ORDINAL
            : AnalysisSettings.ORDER_BY_ORDINAL;
    if (!(term instanceof Term.Constant constant
        && environment.settings().get(byPosition)
        && constant.value().type().equals(Types.INT)
        && !constant.value().isNull())) {
      return null;
    }
    int position = (int) constant.value().longValue();
    if (position < 1 || position > results.size()) {
      throw AnalysisException.raise(
          clause + "_BY_POS_OUT_OF_RANGE",
          "%s BY %d names no result: there are %d.".formatted(clause, position, results.size()));
    }
    return results.get(position - 1);
  }
}
