package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.source.LocalTable;
import io.spindle.sql.source.ScanRequest;
import io.spindle.sql.source.Table;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.StructField;

/**
 * Reads some columns of a table.
 *
 * @param columns the position in the table's schema of each attribute of the output
 */
public record Scan(Table table, List<Integer> columns, List<Attribute> output) implements Plan {
  /** Reads every column. */
  public static Scan of(Table table, AttributeIds ids) {
    List<Integer> columns = new ArrayList<>();
    List<Attribute> output = new ArrayList<>();
    for (StructField field : table.schema().fields()) {
      columns.add(columns.size());
      output.add(ids.fresh(field.name(), field.dataType(), field.nullable()));
    }
    return new Scan(table, columns, output);
  }

  /** Reads every column, under the given attributes. */
  public static Scan of(Table table, List<Attribute> output) {
    return new Scan(table, IntStream.range(0, output.size()).boxed().toList(), output);
  }

  /** A plan with these columns and no rows. */
  public static Scan empty(List<Attribute> output) {
    return of(LocalTable.empty(Plans.schemaOf(output)), output);
  }

  /**
   * @param terms the conditions that are applied to its rows
   */
  public ScanRequest request(List<Expr> terms) {
    return new ScanRequest(
        columns,
        output,
        Lists.filter(terms, term -> Exprs.isDeterministic(term) && !Plans.hasSubquery(term)));
  }

  @Override
  public List<Plan> children() {
    return List.of();
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Scan(table, columns, rewriter.attributes(output));
  }
}
