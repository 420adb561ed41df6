package io.spindle.sql.parquet;

import io.spindle.sql.file.storage.Entry;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.file.FileFormat;
import io.spindle.sql.file.FileOptions;
import io.spindle.sql.parquet.read.FooterStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import io.spindle.sql.file.Parallel;
import io.spindle.sql.parquet.read.ParquetReader;
import io.spindle.sql.file.RangeReader;
import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.parquet.read.ReadOptions;
import io.spindle.sql.file.Schemas;
import io.spindle.conf.Settings;
import io.spindle.sql.file.storage.Storage;
import org.apache.spark.sql.types.StructType;

/** Parquet, for one table or one write. */
public final class ParquetFormat implements FileFormat {
  /** Footers that are read at a time, so that a million files do not fill the driver's memory. */
  private static final int MERGED_AT_ONCE = 256;

  private final FileOptions options;
  private final ReadOptions reading;
  private final FooterStatistics footers;

  public ParquetFormat(FileOptions options) {
    Settings settings = options.settings();
    this.options = options;
    this.reading =
        new ReadOptions(
            options.isCaseSensitive(),
            settings.get(ParquetSettings.BINARY_AS_STRING),
            settings.get(ParquetSettings.NANOS_AS_LONG),
            settings.get(ParquetSettings.INFER_NTZ),
            options.get("datetimeRebaseMode", ParquetSettings.DATETIME_REBASE).equals("LEGACY"),
            options.get("int96RebaseMode", ParquetSettings.INT96_REBASE).equals("LEGACY"),
            settings.get(ParquetSettings.FILTER_PUSHDOWN),
            Semantics.of(settings));
    this.footers = new FooterStatistics(reading);
  }

  @Override
  public String name() {
    return "parquet";
  }

  @Override
  public @Nullable StructType inferSchema(List<Entry> files, Storage storage, ReadFaults faults) {
    boolean merging = options.get("mergeSchema", ParquetSettings.MERGE_SCHEMA);
    int step = merging ? MERGED_AT_ONCE : 1;
    StructType merged = null;
    for (int from = 0; from < files.size() && (merging || merged == null); from += step) {
      List<Entry> some = files.subList(from, Math.min(files.size(), from + step));
      List<Optional<StructType>> schemas = Parallel.map(some, file -> schemaOf(file, storage, faults));
      for (int i = 0; i < some.size(); i++) {
        StructType next = schemas.get(i).orElse(null);
        if (next != null) {
          merged = merged == null ? next : Schemas.merge(merged, next, some.get(i).location(), options);
        }
      }
    }
    return merged;
  }

  private Optional<StructType> schemaOf(Entry file, Storage storage, ReadFaults faults) {
    try {
      return Optional.of(footers.footerOf(file, storage).schema(reading));
    } catch (RuntimeException e) {
      faults.skipOrThrow(file.location(), e);
      return Optional.empty();
    }
  }

  @Override
  public TableStatistics statistics(List<Entry> files, List<Attribute> columns, Storage storage) {
    return footers.of(files, columns, storage);
  }

  @Override
  public boolean canSplit(Entry file) {
    return true;
  }

  @Override
  public RangeReader reader(List<Attribute> columns, List<Expr> filters, int batchSize) {
    return new ParquetReader(List.copyOf(columns), List.copyOf(filters), batchSize, reading);
  }

  @Override
  public FileEncoder encoder(StructType schema) {
    throw new UnsupportedOperationException();
  }
}
