package io.spindle.sql.parquet;

import io.spindle.conf.Settings;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.file.FileFormat;
import io.spindle.sql.file.FileOptions;
import io.spindle.sql.file.FooterSchemas;
import io.spindle.sql.file.RangeReader;
import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.file.Schemas;
import io.spindle.sql.parquet.read.FooterStatistics;
import io.spindle.sql.parquet.read.ParquetReader;
import io.spindle.sql.parquet.read.ReadOptions;
import io.spindle.sql.parquet.schema.StoredType;
import io.spindle.sql.parquet.write.ParquetEncoder;
import io.spindle.sql.parquet.write.WriteOptions;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.storage.Entry;
import io.spindle.storage.Storage;
import java.util.List;
import java.util.Locale;
import org.apache.parquet.format.CompressionCodec;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Parquet, for one table or one write. */
public final class ParquetFormat implements FileFormat {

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
            settings.get(ParquetSettings.TRUNCATE_NANOS),
            options.get("datetimeRebaseMode", ParquetSettings.DATETIME_REBASE),
            options.get("int96RebaseMode", ParquetSettings.INT96_REBASE),
            settings.get(ParquetSettings.CONVERT_INT96),
            settings.get(ParquetSettings.READ_FIELD_IDS),
            settings.get(ParquetSettings.IGNORE_MISSING_IDS),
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
    return FooterSchemas.of(
        files,
        ParquetSettings.MERGE_SCHEMA,
        file -> footers.footerOf(file, storage).schema(reading),
        faults,
        options);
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
  public RangeReader reader(
      StructType stored, List<Attribute> columns, List<Expr> filters, int batchSize) {
    StructType wanted = Schemas.of(columns);
    return new ParquetReader(
        List.copyOf(columns),
        reading.matchesIds() ? (StructType) withMetadata(wanted, stored) : wanted,
        List.copyOf(filters),
        batchSize,
        reading);
  }

  /** The wanted fields, with the metadata that the table declares for them. */
  private static DataType withMetadata(DataType wanted, DataType declared) {
    if (wanted instanceof StructType some && declared instanceof StructType all) {
      return Types.struct(
          Lists.map(
              List.of(some.fields()),
              field -> {
                StructField whole = all.apply(field.name());
                return new StructField(
                    field.name(),
                    withMetadata(field.dataType(), whole.dataType()),
                    true,
                    whole.metadata());
              }));
    } else if (wanted instanceof ArrayType some && declared instanceof ArrayType all) {
      return new ArrayType(withMetadata(some.elementType(), all.elementType()), true);
    } else if (wanted instanceof MapType some && declared instanceof MapType all) {
      return new MapType(
          withMetadata(some.keyType(), all.keyType()),
          withMetadata(some.valueType(), all.valueType()),
          true);
    }
    return wanted;
  }

  @Override
  public FileEncoder encoder(StructType schema) {
    options.refuse("Encrypting Parquet files", "parquet.encryption.", "parquet.crypto.");
    Settings settings = options.settings();
    StoredType.Form timestamps =
        switch (settings.get(ParquetSettings.TIMESTAMP_TYPE)) {
          case "INT96" -> StoredType.Form.INT96;
          case "TIMESTAMP_MILLIS" -> StoredType.Form.MILLIS;
          default -> StoredType.Form.AS_IS;
        };
    return new ParquetEncoder(
        schema,
        new WriteOptions(
            codec().name(),
            timestamps,
            options.get("datetimeRebaseMode", ParquetSettings.DATETIME_REBASE_IN_WRITE),
            options.get("int96RebaseMode", ParquetSettings.INT96_REBASE_IN_WRITE),
            reading.semantics().zone(),
            settings.get(ParquetSettings.WRITE_FIELD_IDS),
            settings.get(ParquetSettings.LEGACY_FORMAT),
            options.get("parquet.block.size", ParquetSettings.ROW_GROUP_BYTES).count(),
            (int) options.get("parquet.page.size", ParquetSettings.PAGE_BYTES).count(),
            options.get("parquet.page.row.count.limit", ParquetSettings.PAGE_ROWS),
            options.get("parquet.enable.dictionary", ParquetSettings.DICTIONARIES)));
  }

  private CompressionCodec codec() {
    String name =
        options.get(
            options.text("compression") != null ? "compression" : "parquet.compression",
            ParquetSettings.COMPRESSION);
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "none", "uncompressed" -> CompressionCodec.UNCOMPRESSED;
      case "snappy" -> CompressionCodec.SNAPPY;
      case "zstd" -> CompressionCodec.ZSTD;
      case "gzip" -> CompressionCodec.GZIP;
      case "lz4" -> CompressionCodec.LZ4;
      case "lz4_raw" -> CompressionCodec.LZ4_RAW;
      default ->
          throw SqlErrors.illegalArgument(
              "CODEC_NOT_AVAILABLE.WITH_AVAILABLE_CODECS_SUGGESTION",
              "Parquet cannot be written with the codec %s. Use snappy, zstd, gzip, lz4, lz4_raw or none.",
              name);
    };
  }
}
