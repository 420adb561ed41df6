package io.spindle.sql.source;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import java.util.List;

/**
 * What a query wants of a table.
 *
 * @param columns positions in the table's schema, perhaps none
 * @param output the attribute for each of them
 * @param filters deterministic conditions on {@code output} that the query applies afterwards, so
 *     that a table may skip rows that fail one. A constant is on the right of its comparison.
 */
public record ScanRequest(List<Integer> columns, List<Attribute> output, List<Expr> filters) {
  public int[] columnArray() {
    return columns.stream().mapToInt(Integer::intValue).toArray();
  }
}
