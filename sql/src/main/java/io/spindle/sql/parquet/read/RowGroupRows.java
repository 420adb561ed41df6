package io.spindle.sql.parquet.read;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Not;
import io.spindle.sql.file.skip.RowRanges;
import io.spindle.sql.file.skip.Skipping;
import io.spindle.sql.file.skip.Zone;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** Those of some rows of a row group that may pass the filters, as lazy batches. */
final class RowGroupRows implements Batches {
  /** Rows that are wider than usual come in smaller batches. */
  private static final long BATCH_BYTES = 8 << 20;

  private final ParquetReader query;
  private final List<Binding> bindings;
  private final RowGroup group;
  private final @Nullable Chunk[] chunks;
  private final ColumnReader[] readers;
  private final RowRanges ranges;
  private final int batchSize;
  private int range;
  private long nextRow;

  RowGroupRows(
      ParquetReader query,
      List<Binding> bindings,
      RowGroup group,
      RowRanges assigned,
      OpenFile file) {
    this.query = query;
    this.bindings = bindings;
    this.group = group;
    this.chunks = new Chunk[bindings.size()];
    this.readers = new ColumnReader[bindings.size()];
    double bytes = 0;
    for (int i = 0; i < readers.length; i++) {
      Binding binding = bindings.get(i);
      if (binding.isFlat()) {
        Chunk chunk = new Chunk(requireNonNull(binding.leaf()), group, file);
        chunks[i] = chunk;
        readers[i] = new FlatColumn(chunk);
      } else if (binding.field() == null) {
        readers[i] =
            (first, size, rows) ->
                Vector.ofNulls(binding.type(), rows == null ? size : rows.length);
      } else {
        readers[i] = new NestedColumn(binding, group, file);
      }
      for (Leaf leaf : binding.leaves()) {
        ColumnMetaData stored = group.columns.get(leaf.field().leaf()).meta_data;
        bytes +=
            Math.max(
                (double) stored.total_uncompressed_size,
                binding.isFlat() ? 0 : 16.0 * stored.num_values);
      }
    }
    this.batchSize =
        (int) Math.max(1, Math.min(query.batchSize(), BATCH_BYTES / (bytes / group.num_rows)));
    this.ranges = query.options().skipsRows() ? narrow(assigned) : assigned;
  }

  /**
   * Uses the chunks' bounds, then their dictionaries, then the pages' bounds: the cheapest first.
   */
  private RowRanges narrow(RowRanges assigned) {
    Expr condition = And.of(query.filters());
    RowRanges rows = new Skipping(this::chunkZones).narrow(assigned, condition);
    if (rows.count() == 0 || query.filters().stream().anyMatch(this::failsWholeDictionary)) {
      return new RowRanges();
    }
    Map<Attribute, Optional<List<Zone>>> indexes = new HashMap<>();
    Skipping byPage =
        new Skipping(column -> indexes.computeIfAbsent(column, this::pageZones).orElse(null));
    for (Expr filter : query.filters()) {
      // Queries are full of IS NOT NULL, which is seldom worth the reading of an index.
      if (!(filter instanceof Not not && not.child() instanceof IsNull)) {
        rows = byPage.narrow(rows, filter);
      }
    }
    return rows;
  }

  private @Nullable List<Zone> chunkZones(Attribute column) {
    int position = query.columns().indexOf(column);
    Chunk chunk = chunks[position];
    if (bindings.get(position).field() == null) {
      return List.of(new Zone(0, group.num_rows, null, null, true, false));
    }
    return chunk == null
        ? null
        : List.of(chunk.leaf().zoneOf(chunk.metadata().statistics, group.num_rows));
  }

  private Optional<List<Zone>> pageZones(Attribute column) {
    Chunk chunk = chunks[query.columns().indexOf(column)];
    return Optional.ofNullable(chunk == null ? null : chunk.pageZones(group.num_rows));
  }

  private boolean failsWholeDictionary(Expr filter) {
    List<Attribute> read = List.copyOf(Exprs.references(filter));
    Chunk chunk = read.size() == 1 ? chunks[query.columns().indexOf(read.get(0))] : null;
    // Bounds already tell as much of a range, or of nulls.
    boolean boundsSuffice =
        filter instanceof Comparison comparison
            ? comparison.kind() != Comparison.Kind.EQUAL
            : filter instanceof Not not && not.child() instanceof IsNull;
    if (chunk == null || boundsSuffice || !chunk.isAllInDictionary() || Exprs.canFail(filter)) {
      return false;
    }
    Evaluator test = new ExprCompiler(read, 0).compile(filter);
    Vector entries = chunk.dictionary();
    return test.select(Batch.of(1, Vector.ofNulls(read.get(0).type(), 1))).length == 0
        && (entries.size() == 0 || test.select(Batch.of(entries.size(), entries)).length == 0);
  }

  @Override
  public @Nullable Batch next() {
    while (range < ranges.count() && nextRow >= ranges.end(range)) {
      range++;
    }
    if (range == ranges.count()) {
      for (ColumnReader reader : readers) {
        reader.close();
      }
      return null;
    }
    long first = Math.max(nextRow, ranges.start(range));
    nextRow = Math.min(ranges.end(range), first + batchSize);
    for (ColumnReader reader : readers) {
      // A batch within one page needs no copying. Columns often end their pages at the same rows.
      long pageEnd = reader.pageEnd(first);
      nextRow = pageEnd - first >= batchSize / 4 ? Math.min(nextRow, pageEnd) : nextRow;
    }
    int size = (int) (nextRow - first);
    return Batch.lazy(
        size,
        readers.length,
        (column, rows) ->
            rows != null && rows.length == 0
                ? VectorBuilder.of(bindings.get(column).type(), 0).build()
                : readers[column].read(first, size, rows));
  }
}
