package io.spindle.sql.analyze;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.source.LocalTable;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Coercion;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.LinkedHashSet;
import java.util.List;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Computes VALUES. */
final class InlineTables {
  private InlineTables() {}

  static Relation of(List<List<Term>> written, Context context) {
    Environment environment = context.environment();
    Resolver resolver = Context.of(environment).resolver("VALUES");
    List<List<Expr>> rows = Lists.map(written, resolver::resolveAll);
    int width = rows.get(0).size();
    if (Lists.any(rows, row -> row.size() != width)) {
      throw AnalysisException.raise(
          "INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH",
          "Every row of VALUES needs as many columns as the first, which has " + width + ".");
    }
    StructField[] fields = new StructField[width];
    Vector[] columns = new Vector[width];
    for (int i = 0; i < width; i++) {
      int position = i;
      String name = "col" + (i + 1);
      List<Expr> values = Lists.map(rows, row -> row.get(position));
      DataType type = typeOf(name, values, environment);
      values.replaceAll(value -> environment.cast(value, type));
      fields[i] = Types.field(name, type, Lists.any(values, Expr::nullable));
      columns[i] = compute(values, type, environment);
    }
    return Relation.of(
        new LocalTable(new StructType(fields), Batch.of(rows.size(), columns)), context.ids());
  }

  private static DataType typeOf(String name, List<Expr> values, Environment environment) {
    List<DataType> offered = List.copyOf(new LinkedHashSet<>(Exprs.types(values)));
    DataType type = offered.get(0);
    for (DataType next : offered) {
      type = Coercion.withoutText(type, next, environment.semantics());
      if (type == null) {
        throw AnalysisException.raise(
            "INVALID_INLINE_TABLE.INCOMPATIBLE_TYPES_IN_INLINE_TABLE",
            "Column %s of VALUES has no type that can hold all of %s. Cast some of them."
                .formatted(name, Lists.map(offered, DataType::sql)));
      }
    }
    return type;
  }

  private static Vector compute(List<Expr> values, DataType type, Environment environment) {
    VectorBuilder column = VectorBuilder.of(type, values.size());
    for (Expr value : values) {
      Literal constant = environment.constant(value);
      if (constant == null) {
        throw AnalysisException.raise(
            "INVALID_INLINE_TABLE.CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE",
            "VALUES takes only constants. Use SELECT and UNION ALL for anything else.");
      }
      column.add(constant.value(), 0);
    }
    return column.build();
  }
}
