package io.spindle.sql.analyze;

import io.spindle.sql.execute.RecursiveTable;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.source.LocalTable;
import io.spindle.sql.source.Table;
import io.spindle.sql.syntax.Query;
import io.spindle.sql.type.Types;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;

/** Analyses a table of WITH RECURSIVE: a union whose last part may read the table itself. */
final class Recursion {
  private Recursion() {}

  static Relation of(Query.Aliased table, Context context) {
    Analyzer outside = new Analyzer(context);
    if (!(table.query() instanceof Query.Combined union
        && union.operator() == Query.SetOperator.UNION)) {
      return outside.analyze(table);
    }
    List<Query> first = union.operands().subList(0, union.operands().size() - 1);
    Relation anchor =
        outside.analyze(
            new Query.Aliased(
                new Query.Combined(union.operator(), union.all(), first),
                table.name(),
                table.columns()));
    Table previous = LocalTable.empty(anchor.schema().asNullable());
    Map<String, Relation> tables = new HashMap<>(context.tables());
    tables.put(context.environment().key(table.name()), Relation.of(previous, context.ids()));
    Relation step =
        new Analyzer(new Context(context.environment(), tables, context.outer()))
            .analyze(union.operands().get(first.size()));
    if (!reads(step.plan(), previous)) {
      return outside.analyze(table);
    } else if (!union.all()) {
      throw AnalysisException.raise(
          "UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE", "A recursive table needs UNION ALL.");
    } else if (!Plans.outerReferences(anchor.plan()).isEmpty()
        || !Plans.outerReferences(step.plan()).isEmpty()) {
      throw AnalysisException.raise(
          "UNSUPPORTED_FEATURE",
          "A recursive table cannot use the columns of an enclosing query. Join it instead.");
    }
    List<DataType> types = Types.parts(previous.schema());
    StructType both =
        SetOperations.combine(union.operator(), true, List.of(anchor, step), context.environment())
            .schema();
    if (!both.sameType(previous.schema())) {
      throw AnalysisException.raise(
          "CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE",
          "The recursion of %s gives %s, which do not fit its first rows. Cast those."
              .formatted(table.name(), both.toDDL()));
    }
    return Relation.of(
        new RecursiveTable(
            table.name(),
            anchor.plan(),
            SetOperations.convert(step, types, context.environment()).plan(),
            previous),
        context.ids());
  }

  private static boolean reads(Plan plan, Table table) {
    return Plans.anyMatchDeeply(
        plan, node -> node instanceof Scan scan && scan.table().equals(table));
  }
}
