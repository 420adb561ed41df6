package io.spindle.sql.parquet.read;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.file.Schemas;
import io.spindle.sql.parquet.encoding.Buffers;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Vector;
import io.spindle.storage.Entry;
import io.spindle.storage.FileInput;
import io.spindle.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Statistics;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Estimates for one table, from the footers of a few of its files. Thread-safe. */
public final class FooterStatistics {
  private static final Logger LOG = LoggerFactory.getLogger(FooterStatistics.class);
  private static final int SAMPLED_FILES = 8;
  private static final int MOST_FOOTERS_KEPT = 64;

  /** For files that cannot be read, which the scan will report. */
  private static final double ASSUMED_ROW_BYTES = 32;

  private final ReadOptions options;
  private final Map<Entry, Footer> footers = new ConcurrentHashMap<>();
  private final Map<Key, ColumnStatistics> known = new ConcurrentHashMap<>();

  private record Key(List<Entry> sample, long bytes, String column) {}

  public FooterStatistics(ReadOptions options) {
    this.options = options;
  }

  /** A file's footer, read once. */
  public Footer footerOf(Entry file, Storage storage) {
    Footer footer = footers.get(file);
    if (footer == null) {
      try (FileInput input = storage.open(file.location())) {
        footer = new Footer(input, file.length());
      }
      if (footers.size() >= MOST_FOOTERS_KEPT) {
        footers.clear();
        known.clear();
      }
      footers.put(file, footer);
    }
    return footer;
  }

  public TableStatistics of(List<Entry> files, List<Attribute> columns, Storage storage) {
    long bytes = files.stream().mapToLong(Entry::length).sum();
    List<Entry> sample = sampleOf(files, bytes);
    try {
      double sampledRows =
          sample.stream()
              .flatMap(file -> footerOf(file, storage).rowGroups().stream())
              .mapToLong(group -> group.num_rows)
              .sum();
      double rows =
          sampledRows * bytes / Math.max(1, sample.stream().mapToLong(Entry::length).sum());
      return new TableStatistics(
          rows,
          columns.stream()
              .map(
                  column ->
                      known.computeIfAbsent(
                          new Key(sample, bytes, column.name()),
                          key -> estimate(column, sample, rows, storage)))
              .toList());
    } catch (RuntimeException e) {
      LOG.debug("Planning without statistics.", e);
      return new TableStatistics(
          bytes / ASSUMED_ROW_BYTES,
          columns.stream().map(column -> ColumnStatistics.unknown(column.type())).toList());
    }
  }

  /**
   * Spread evenly over the bytes, from the first file to the last, so that tiny files do not
   * mislead.
   */
  private static List<Entry> sampleOf(List<Entry> files, long bytes) {
    if (files.size() <= SAMPLED_FILES) {
      return files;
    }
    List<Entry> sample = new ArrayList<>();
    double stride = (double) bytes / (SAMPLED_FILES - 1);
    double next = 0;
    long passed = 0;
    for (Entry file : files) {
      passed += file.length();
      if (passed > next || passed == bytes) {
        sample.add(file);
        next = (Math.floor(passed / stride) + 1) * stride;
      }
    }
    return sample;
  }

  private ColumnStatistics estimate(
      Attribute column, List<Entry> sample, double rows, Storage storage) {
    Tally tally = new Tally();
    for (Entry file : sample) {
      Footer footer = footers.get(file);
      Binding binding =
          footer == null ? null : Binding.of(Schemas.of(List.of(column)), footer, options).get(0);
      if (footer != null && binding != null && binding.isFlat()) {
        footer
            .rowGroups()
            .forEach(
                group -> tally.add(new Part(file, footer, group, requireNonNull(binding.leaf()))));
      }
    }
    Part largest = tally.largest;
    if (largest == null) {
      return ColumnStatistics.unknown(column.type());
    }
    double present = rows * (1 - (Double.isNaN(tally.nulls) ? 0 : tally.nulls / tally.rows));
    double span = tally.max - tally.min + 1;
    boolean isWhole = Layout.of(column.type()) == Layout.INTEGER && !Double.isNaN(span);
    double distinct = present;
    double valueBytes =
        (double) largest.metadata().total_uncompressed_size / largest.group.num_rows;
    try (FileInput input = storage.open(largest.file.location())) {
      Chunk chunk =
          new Chunk(
              largest.leaf, largest.group, new OpenFile(input, largest.footer, new Buffers(), 0));
      Chunk.Header dictionary = chunk.isAllInDictionary() ? chunk.dictionaryHeader() : null;
      if (dictionary != null) {
        double entries = Math.max(1, dictionary.page().dictionary_page_header.num_values);
        // Few entries for their rows are all that there are, unless other groups hold other ranges.
        double spread = isWhole ? span / (largest.bound(true) - largest.bound(false) + 1) : 1;
        distinct =
            entries
                * (entries > largest.group.num_rows / 2.0 ? rows / largest.group.num_rows : spread);
        valueBytes = dictionary.page().uncompressed_page_size / entries;
      }
    }
    distinct = Math.max(1, Math.min(distinct, isWhole ? Math.min(span, present) : present));
    return new ColumnStatistics(
        tally.min,
        tally.max,
        distinct,
        tally.nulls / tally.rows,
        Layout.of(column.type()) == Layout.BYTES ? Math.max(8, valueBytes + 4) : 8);
  }

  /** One chunk of a column. */
  private record Part(Entry file, Footer footer, RowGroup group, Leaf leaf) {
    ColumnMetaData metadata() {
      return group.columns.get(leaf.field().leaf()).meta_data;
    }

    /** NaN if unknown. */
    double bound(boolean upper) {
      Statistics statistics = metadata().statistics;
      Vector bound =
          statistics == null
              ? null
              : leaf.boundOf(upper ? statistics.max_value : statistics.min_value);
      if (!(bound instanceof FixedVector number) || number.high() != null) {
        return Double.NaN;
      }
      return Types.isFloating(leaf.type()) ? number.doubleAt(0) : (double) number.get(0);
    }
  }

  /** Sums over a column's chunks. What one of them does not say becomes NaN. */
  private static final class Tally {
    double rows;
    double nulls;
    double min = Double.NaN;
    double max = Double.NaN;
    @Nullable Part largest;

    void add(Part part) {
      Statistics statistics = part.metadata().statistics;
      double partNulls =
          statistics != null && statistics.isSetNull_count()
              ? (double) statistics.null_count
              : Double.NaN;
      rows += part.group.num_rows;
      nulls += partNulls;
      if (partNulls != part.group.num_rows) {
        min = largest == null ? part.bound(false) : Math.min(min, part.bound(false));
        max = largest == null ? part.bound(true) : Math.max(max, part.bound(true));
        largest = largest == null || part.group.num_rows > largest.group.num_rows ? part : largest;
      }
    }
  }
}
