package io.spindle.sql.orc;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.file.FileRange;
import io.spindle.sql.file.RangeReader;
import io.spindle.sql.file.skip.RowRanges;
import io.spindle.sql.file.skip.Skipping;
import io.spindle.sql.file.storage.FileInput;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Vector;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.orc.OrcProto;
import org.jspecify.annotations.Nullable;

/**
 * Reads the row groups of a range. Filters skip stripes and row groups by their statistics, and a
 * column is decoded only for batches of which a row survives until it is needed.
 *
 * @param positions of each column among all the table's
 */
record OrcReader(
    List<Attribute> columns,
    List<Integer> positions,
    List<Expr> filters,
    int batchSize,
    ColumnIn.Reading reading)
    implements RangeReader {
  @Override
  public Opener start() {
    return (range, input) -> new FileRows(range, input).batches();
  }

  private final class FileRows {
    private final FileRange range;
    private final FileInput input;
    private final Tail tail;
    private final int[] ids;
    private final long stride;

    FileRows(FileRange range, FileInput input) {
      this.range = range;
      this.input = input;
      this.tail = Tail.read(input, range.length());
      this.ids =
          IntStream.range(0, columns.size())
              .map(
                  i ->
                      OrcTypes.fieldOf(
                          tail.footer().getTypes(0),
                          columns.get(i).name(),
                          positions.get(i),
                          reading.isCaseSensitive()))
              .toArray();
      this.stride =
          tail.footer().getRowIndexStride() > 0
              ? tail.footer().getRowIndexStride()
              : Long.MAX_VALUE / 2;
    }

    Batches batches() {
      List<OrcProto.StripeStatistics> statistics =
          filters.isEmpty() ? List.of() : tail.stripeStatistics(input);
      PrimitiveIterator.OfInt stripes =
          IntStream.range(0, tail.footer().getStripesCount()).iterator();
      return Batches.concat(
          () -> {
            if (!stripes.hasNext()) {
              return null;
            }
            int number = stripes.nextInt();
            OrcProto.StripeInformation where = tail.footer().getStripes(number);
            RowRanges rows = RowRanges.of(rowAt(range.start(), where), rowAt(range.end(), where));
            if (number < statistics.size()) {
              rows =
                  narrow(
                      rows,
                      id -> List.of(statistics.get(number).getColStats(id)),
                      where.getNumberOfRows(),
                      where.getNumberOfRows());
            }
            if (rows.count() == 0) {
              return Batches.empty();
            }
            Stripe stripe = new Stripe(input, tail, where);
            return read(
                stripe,
                narrow(
                    rows,
                    id -> Lists.map(stripe.index(id), OrcProto.RowIndexEntry::getStatistics),
                    stride,
                    where.getNumberOfRows()));
          });
    }

    /** Tasks share a stripe's row groups in proportion to its bytes. */
    private long rowAt(long offset, OrcProto.StripeInformation where) {
      double share =
          (double) (offset - where.getOffset())
              / (double) Math.max(1, where.getIndexLength() + where.getDataLength());
      long groups = (where.getNumberOfRows() + stride - 1) / stride;
      return Math.min(
          where.getNumberOfRows(),
          Math.round(Math.max(0, Math.min(1, share)) * (double) groups) * stride);
    }

    private RowRanges narrow(
        RowRanges rows,
        IntFunction<List<OrcProto.ColumnStatistics>> statistics,
        long zoneRows,
        long total) {
      Skipping skipping =
          new Skipping(
              column -> {
                int id = ids[columns.indexOf(column)];
                if (id < 0
                    || !OrcTypes.read(tail.footer().getTypesList(), id).equals(column.type())) {
                  return null;
                }
                List<OrcProto.ColumnStatistics> known = statistics.apply(id);
                return known.size() != (total + zoneRows - 1) / zoneRows
                    ? null
                    : IntStream.range(0, known.size())
                        .mapToObj(
                            i ->
                                Zones.of(
                                    known.get(i),
                                    i * zoneRows,
                                    Math.min(total, (i + 1) * zoneRows),
                                    column.type(),
                                    tail))
                        .toList();
              });
      RowRanges left = rows;
      for (Expr filter : filters) {
        left = skipping.narrow(left, filter);
      }
      return left;
    }

    private Batches read(Stripe stripe, RowRanges rows) {
      Cursor[] cursors =
          IntStream.range(0, ids.length)
              .mapToObj(i -> new Cursor(stripe, i))
              .toArray(Cursor[]::new);
      return new Batches() {
        private int part;
        private long next;

        @Override
        public @Nullable Batch next() {
          part += part < rows.count() && next >= rows.end(part) ? 1 : 0;
          if (part == rows.count()) {
            return null;
          }
          long first = Math.max(next, rows.start(part));
          int size = (int) Math.min(batchSize, rows.end(part) - first);
          next = first + size;
          return Batch.lazy(
              size,
              cursors.length,
              (column, selected) -> cursors[column].load(first, size, selected));
        }
      };
    }

    /** One column, which catches up when it is asked for rows. */
    private final class Cursor {
      private final Stripe stripe;
      private final int column;
      private @Nullable ColumnIn reader;
      private @Nullable Vector last;
      private long row;

      Cursor(Stripe stripe, int column) {
        this.stripe = stripe;
        this.column = column;
      }

      Vector load(long first, int size, int @Nullable [] selected) {
        Attribute wanted = columns.get(column);
        if (selected != null && selected.length == 0) {
          return Vector.ofNulls(wanted.type(), 0);
        } else if (reader == null) {
          reader = new ColumnIn(stripe, ids[column], wanted.name(), wanted.type(), reading);
        }
        if (last == null || row <= first) {
          if (first / stride > row / stride) {
            reader.seek((int) (first / stride));
            row = first / stride * stride;
          }
          while (row < first) {
            row += reader.read((int) Math.min(batchSize, first - row)).size();
          }
          last = reader.read(size);
          row += size;
        }
        return selected == null ? last : last.gather(selected);
      }
    }
  }
}
