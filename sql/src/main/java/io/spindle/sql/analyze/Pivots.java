package io.spindle.sql.analyze;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Not;
import io.spindle.sql.expr.Or;
import io.spindle.sql.plan.Expand;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Input;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Arrangement;
import io.spindle.sql.syntax.GroupBy;
import io.spindle.sql.syntax.Query;
import io.spindle.sql.syntax.SelectList;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Coercion;
import io.spindle.sql.type.Types;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NumericType;
import org.jspecify.annotations.Nullable;

/** Turns rows into columns, and back. */
final class Pivots {
  /** A term whose aggregates see only the rows that meet a condition. */
  record Restricted(Term aggregate, Term condition) implements Term {}

  private Pivots() {}

  /** SQL's PIVOT groups by every column that it does not otherwise use. */
  static Relation pivot(Context context, Relation from, Query.Pivot pivot) {
    Set<Attribute> used =
        Selection.columnsUsedBy(
            context, from, Lists.concat(pivot.aggregates(), List.of(pivot.column())));
    return pivot(
        context,
        from,
        Lists.map(
            Lists.filter(from.columns(), slot -> !used.contains(slot.attribute())),
            Selection.Exactly::new),
        pivot);
  }

  static Relation pivot(Context context, Relation from, List<Term> keys, Query.Pivot pivot) {
    for (Term aggregate : pivot.aggregates()) {
      if (!Calls.hasAggregate(aggregate, context.environment())) {
        throw AnalysisException.raise(
            "_LEGACY_ERROR_TEMP_1006",
            "Each cell of a pivot needs an aggregate, and "
                + ResultNames.describe(aggregate)
                + " has none.");
      }
    }
    Relation cells =
        group(context, from, Lists.concat(keys, List.of(pivot.column())), pivot.aggregates());
    int column = cells.columns().size() - pivot.aggregates().size() - 1;
    List<Term> cellColumns = Lists.map(cells.columns(), Selection.Exactly::new);
    List<Slot> aggregates = cells.columns().subList(column + 1, cellColumns.size());
    // As in Spark, a cell without rows is null if all cells are numbers, and otherwise the
    // aggregate of no rows.
    boolean inTwoSteps =
        Lists.all(
            aggregates,
            slot -> slot.type() instanceof NumericType || slot.type().equals(Types.BOOLEAN));
    List<Term> items = new ArrayList<>();
    for (Term value : pivot.values()) {
      Term.Constant constant = constant(context, value, cells.columns().get(column).type());
      Term matches =
          Term.Apply.of("<=>", inTwoSteps ? cellColumns.get(column) : pivot.column(), constant);
      for (int i = 0; i < aggregates.size(); i++) {
        Term cell =
            new Restricted(
                inTwoSteps
                    ? Term.Apply.of("first", cellColumns.get(column + 1 + i))
                    : pivot.aggregates().get(i),
                matches);
        items.add(
            Term.Alias.of(
                cell,
                label(context, value)
                    + (aggregates.size() == 1 ? "" : "_" + aggregates.get(i).name())));
      }
    }
    Relation wide =
        inTwoSteps
            ? group(context, cells, cellColumns.subList(0, column), items)
            : group(context, from, keys, items);
    return Relation.opaque(wide.plan(), wide.columns(), List.of(wide));
  }

  private static Relation group(
      Context context, Relation from, List<Term> keys, List<Term> aggregates) {
    return Selection.of(
        context,
        from,
        SelectList.grouped(Lists.concat(keys, aggregates), new GroupBy(keys, List.of(), false)),
        Arrangement.NONE);
  }

  private static Term.Constant constant(Context context, Term value, DataType type) {
    Literal literal =
        context
            .environment()
            .constant(
                context
                    .resolver("PIVOT")
                    .resolve(new Term.Convert(value, type.asNullable(), false)));
    if (literal == null) {
      throw AnalysisException.raise(
          "NON_LITERAL_PIVOT_VALUES",
          "The values of a pivot must be constants, unlike " + ResultNames.describe(value) + ".");
    }
    return new Term.Constant(literal);
  }

  private static String label(Context context, Term value) {
    return value instanceof Term.Alias alias
        ? alias.names().get(0)
        : Objects.requireNonNullElse(
            Term.Constant.textOf(constant(context, value, Types.STRING)), "null");
  }

  /**
   * @param kept the columns that every new row repeats; null for all that are not unpivoted
   */
  static Relation unpivot(
      Context context, Relation from, @Nullable List<Term> kept, Query.Unpivot unpivot) {
    Environment environment = context.environment();
    if (unpivot.groups().isEmpty()) {
      throw AnalysisException.raise(
          "UNPIVOT_REQUIRES_VALUE_COLUMNS", "There are no columns to unpivot.");
    }
    Input input = new Input(from, environment, false);
    Resolver resolver = context.resolver(input, "UNPIVOT");
    List<List<Expr>> variants = new ArrayList<>();
    for (Query.Unpivot.Group group : unpivot.groups()) {
      if (group.columns().size() != unpivot.valueNames().size()) {
        throw AnalysisException.raise(
            "UNPIVOT_VALUE_SIZE_MISMATCH",
            "Each group of columns must have one for each of " + unpivot.valueNames() + ".");
      }
      List<Expr> values = resolver.resolveAll(group.columns());
      String label =
          group.label() != null
              ? group.label()
              : String.join("_", Lists.map(group.columns(), resolver::nameOf));
      variants.add(Lists.concat(List.of(Literal.ofString(label)), values));
    }
    List<Attribute> added = new ArrayList<>();
    for (String name : Lists.concat(List.of(unpivot.labelName()), unpivot.valueNames())) {
      int position = added.size();
      List<DataType> offered = Lists.map(variants, variant -> variant.get(position).type());
      DataType type = Coercion.commonType(offered, environment.semantics());
      if (type == null
          || Lists.any(
              offered,
              each ->
                  !each.equals(Types.NULL)
                      && each.equals(Types.STRING) != offered.contains(Types.STRING))) {
        throw AnalysisException.raise(
            "UNPIVOT_VALUE_DATA_TYPE_MISMATCH",
            "The columns that become %s have no common type: %s. Cast some of them."
                .formatted(name, new LinkedHashSet<>(Lists.map(offered, DataType::sql))));
      }
      variants.forEach(
          variant -> variant.set(position, environment.cast(variant.get(position), type)));
      added.add(
          context
              .ids()
              .fresh(name, type, Lists.any(variants, variant -> variant.get(position).nullable())));
    }
    List<Term> others =
        kept != null
            ? kept
            : Lists.map(
                Lists.filter(from.columns(), slot -> !input.provides(slot.attribute())),
                Selection.Exactly::new);
    Relation identifiers = Selection.of(context, from, others);
    Plan plan = new Expand(input.exposedIn((Project) identifiers.plan()), variants, added);
    plan =
        unpivot.keepsNulls()
            ? plan
            : new Filter(
                plan,
                Or.of(
                    Lists.map(
                        added.subList(1, added.size()), value -> new Not(new IsNull(value)))));
    List<Slot> columns = Lists.concat(identifiers.columns(), Lists.map(added, Slot::of));
    return Relation.opaque(
        new Project(plan, List.of(), Lists.map(columns, Slot::attribute)), columns, List.of(from));
  }
}
