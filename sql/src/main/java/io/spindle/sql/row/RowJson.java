package io.spindle.sql.row;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.Functions;
import io.spindle.sql.function.Literals;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Semantics;
import java.time.ZoneId;
import java.util.List;
import org.apache.spark.sql.Row;

/** A row as JSON, in which nulls are written and timestamps look as they do in a cast. */
public final class RowJson {
  private RowJson() {}

  public static String of(Row row, boolean pretty) {
    if (row.schema() == null) {
      throw new IllegalArgumentException("A row without a schema has no names to write as JSON.");
    }
    Semantics semantics = new Semantics(Semantics.Mode.ANSI, ZoneId.systemDefault());
    Expr options =
        Functions.scalar(
            "map",
            Lists.map(
                List.of(
                    "ignoreNullFields",
                    "false",
                    "pretty",
                    String.valueOf(pretty),
                    "timestampFormat",
                    "yyyy-MM-dd HH:mm:ss"),
                Literal::ofString),
            semantics);
    return ExprCompiler.fold(
            Functions.scalar("to_json", List.of(Literals.of(row), options), semantics))
        .stringValue();
  }
}
