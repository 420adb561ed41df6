package io.spindle.sql.command;

import io.spindle.sql.analyze.Steps;
import io.spindle.sql.catalog.TableInfo;
import io.spindle.sql.file.Schemas;
import io.spindle.sql.function.text.Lengths;
import io.spindle.sql.scope.AnalysisSettings;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.session.Session;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Turns the columns of a query into those of a table, by the rules of store assignment. */
final class Assignment {
  private final TableInfo table;
  private final Steps steps;
  private final boolean isLegacy;

  Assignment(TableInfo table, Session session) {
    this.table = table;
    this.isLegacy = session.settings().get(AnalysisSettings.LEGACY_ASSIGNMENT);
    this.steps =
        new Steps(
            Environment.of(
                session.engine().ids(),
                session.settings().with(Semantics.ANSI_ENABLED.key(), String.valueOf(!isLegacy)),
                session.views()));
  }

  /**
   * @param names of the table's columns that the query's are, or null if they go by position
   */
  Relation of(Relation rows, @Nullable List<String> names, PartitionSpec partition) {
    StructField[] fields = table.schema().fields();
    Map<String, Term> values = new HashMap<>();
    partition
        .fixed()
        .forEach(
            (position, fixed) ->
                values.put(
                    keyOf(table.partitionColumns().get(position).name()),
                    Term.Constant.of(fixed.value())));
    List<String> open =
        Lists.filter(
            Lists.map(Arrays.asList(fields), field -> keyOf(field.name())),
            name -> !values.containsKey(name));
    List<String> targets = names == null ? open : Lists.map(names, this::keyOf);
    List<Term> sources = rows.terms();
    if (targets.size() != sources.size()) {
      throw SqlErrors.analysis(
          "INSERT_COLUMN_ARITY_MISMATCH."
              + (sources.size() < targets.size()
                  ? "NOT_ENOUGH_DATA_COLUMNS"
                  : "TOO_MANY_DATA_COLUMNS"),
          "%s takes the columns %s, and the query gives %s.",
          table.name(),
          targets,
          List.of(rows.schema().fieldNames()));
    }
    for (int i = 0; i < targets.size(); i++) {
      if (!open.contains(targets.get(i)) || values.put(targets.get(i), sources.get(i)) != null) {
        throw SqlErrors.analysis(
            "UNRESOLVED_COLUMN.WITH_SUGGESTION",
            "`%s` is given twice, or is none of %s, the columns that %s takes.",
            targets.get(i),
            open,
            table.name());
      }
    }
    StructType stored = Schemas.nullable(table.schema());
    List<Term> columns = new ArrayList<>();
    for (StructField field : fields) {
      int source = targets.indexOf(keyOf(field.name()));
      DataType type = stored.apply(field.name()).dataType();
      if (source >= 0 && !isLegacy) {
        check(rows.columns().get(source).type(), type, field.name(), names != null);
      }
      Term value =
          new Term.Convert(
              values.getOrDefault(keyOf(field.name()), Term.Constant.of(null)), type, false);
      columns.add(Term.Alias.of(NotNull.enforced(fitted(value, field), field), field.name()));
    }
    return steps.select(rows, columns);
  }

  private String keyOf(String name) {
    return steps.environment().key(name);
  }

  private void check(DataType from, DataType to, String column, boolean byName) {
    if (from instanceof NullType
        || from.equals(to)
        || (from instanceof AtomicType && to instanceof StringType)
        || (from instanceof NumericType && to instanceof NumericType)
        || (from instanceof DatetimeType && to instanceof DatetimeType)) {
      return;
    }
    List<DataType> given = Types.parts(from);
    List<DataType> wanted = Types.parts(to);
    if (from.getClass() != to.getClass() || given.size() != wanted.size()) {
      throw SqlErrors.analysis(
          "INCOMPATIBLE_DATA_FOR_TABLE.CANNOT_SAFELY_CAST",
          "The column `%s` of %s takes %s, not %s. Cast the value.",
          column,
          table.name(),
          to.sql(),
          from.sql());
    } else if (byName
        && from instanceof StructType a
        && to instanceof StructType b
        && !Lists.map(List.of(a.fieldNames()), this::keyOf)
            .equals(Lists.map(List.of(b.fieldNames()), this::keyOf))) {
      throw SqlErrors.analysis(
          "INCOMPATIBLE_DATA_FOR_TABLE.UNEXPECTED_COLUMN_NAME",
          "The column `%s` of %s has the fields %s, not %s. Build it with named_struct.",
          column,
          table.name(),
          List.of(b.fieldNames()),
          List.of(a.fieldNames()));
    }
    for (int i = 0; i < given.size(); i++) {
      check(given.get(i), wanted.get(i), column, byName);
    }
  }

  /** Pads a CHAR. Only spaces may be cut from what is too long. */
  private Term fitted(Term value, StructField field) {
    return Lengths.isLimited(field.dataType())
            && !steps.environment().settings().get(AnalysisSettings.CHAR_AS_STRING)
        ? Term.Apply.of(
            "fit chars",
            value,
            Term.Constant.of(field.dataType().json()),
            Term.Constant.of(field.name()))
        : value;
  }
}
