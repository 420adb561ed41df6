package io.spindle.sql.source;

import java.util.List;

/**
 * Estimates that guide planning. No result depends on them.
 *
 * @param columns one for each requested column
 */
public record TableStatistics(double rows, List<ColumnStatistics> columns) {
  /** For a table of which only the length is known. */
  public static TableStatistics ofRows(double rows, ScanRequest request) {
    return new TableStatistics(
        rows,
        request.output().stream().map(column -> ColumnStatistics.unknown(column.type())).toList());
  }
}
