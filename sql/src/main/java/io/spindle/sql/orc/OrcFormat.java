package io.spindle.sql.orc;

import io.spindle.conf.Setting;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.file.FileFormat;
import io.spindle.sql.file.FileOptions;
import io.spindle.sql.file.RangeReader;
import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.file.Schemas;
import io.spindle.sql.file.storage.Entry;
import io.spindle.sql.file.storage.FileInput;
import io.spindle.sql.file.storage.Storage;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.orc.OrcProto;
import org.apache.spark.sql.types.CalendarIntervalType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** ORC, for one table or one write. */
public final class OrcFormat implements FileFormat {
  public static final Setting<String> COMPRESSION =
      Setting.text("spark.sql.orc.compression.codec")
          .doc("The codec of written ORC files: zstd, snappy, zlib, lz4, lzo or none.")
          .defaultValue("zstd");
  public static final Setting<Boolean> MERGE_SCHEMA =
      Setting.flag("spark.sql.orc.mergeSchema")
          .doc("Whether an ORC table has the columns of all its files, or those of the first.")
          .defaultValue("false");
  public static final Setting<Boolean> FILTER_PUSHDOWN =
      Setting.flag("spark.sql.orc.filterPushdown")
          .doc("Whether filters skip the stripes and row groups of ORC files by their statistics.")
          .defaultValue("true");
  private static final int CHUNK_BYTES = 256 << 10;

  private final FileOptions options;
  private final Map<Entry, OrcProto.Footer> sampled = new ConcurrentHashMap<>();

  public OrcFormat(FileOptions options) {
    this.options = options;
  }

  @Override
  public String name() {
    return "orc";
  }

  private static Tail tailOf(Entry file, Storage storage) {
    try (FileInput input = storage.open(file.location())) {
      return Tail.read(input, file.length());
    }
  }

  @Override
  public @Nullable StructType inferSchema(List<Entry> files, Storage storage, ReadFaults faults) {
    return Schemas.ofFiles(
        files,
        options.get("mergeSchema", MERGE_SCHEMA),
        file -> tailOf(file, storage).schema(),
        faults,
        options);
  }

  /** Scaled up from the largest file. */
  @Override
  public TableStatistics statistics(List<Entry> files, List<Attribute> columns, Storage storage) {
    Entry largest = files.stream().max(Comparator.comparingLong(Entry::length)).orElse(null);
    OrcProto.Footer footer =
        largest == null
            ? OrcProto.Footer.getDefaultInstance()
            : sampled.computeIfAbsent(largest, file -> footerOrNothing(file, storage));
    double rows =
        largest == null
            ? 0
            : files.stream().mapToDouble(Entry::length).sum()
                * (double) footer.getNumberOfRows()
                / (double) largest.length();
    return new TableStatistics(
        rows,
        Lists.map(
            columns,
            column -> {
              ColumnStatistics unknown = ColumnStatistics.unknown(column.type());
              int id =
                  footer.getTypesCount() == 0
                      ? -1
                      : OrcTypes.fieldOf(
                          footer.getTypes(0),
                          column.name(),
                          Integer.MAX_VALUE,
                          options.isCaseSensitive());
              if (id < 0
                  || id >= footer.getStatisticsCount()
                  || files.size() > 1
                  || !footer.getStatistics(id).getIntStatistics().hasMaximum()) {
                return unknown;
              }
              OrcProto.IntegerStatistics bounds = footer.getStatistics(id).getIntStatistics();
              return new ColumnStatistics(
                  (double) bounds.getMinimum(),
                  (double) bounds.getMaximum(),
                  Double.NaN,
                  Double.NaN,
                  unknown.width());
            }));
  }

  private static OrcProto.Footer footerOrNothing(Entry file, Storage storage) {
    try {
      return tailOf(file, storage).footer();
    } catch (RuntimeException leftToTheScan) {
      return OrcProto.Footer.newBuilder().setNumberOfRows(file.length()).build();
    }
  }

  @Override
  public boolean canSplit(Entry file) {
    return true;
  }

  @Override
  public RangeReader reader(
      StructType stored, List<Attribute> columns, List<Expr> filters, int batchSize) {
    return new OrcReader(
        List.copyOf(columns),
        List.copyOf(Lists.map(columns, column -> stored.fieldIndex(column.name()))),
        options.settings().get(FILTER_PUSHDOWN) ? List.copyOf(filters) : List.of(),
        batchSize,
        new ColumnIn.Reading(options.isCaseSensitive(), Semantics.of(options.settings())));
  }

  @Override
  public FileEncoder encoder(StructType schema) {
    Schemas.checkTypes(
        schema,
        "ORC",
        type ->
            !Types.contains(
                type, part -> part instanceof NullType || part instanceof CalendarIntervalType));
    String name =
        options
            .get(options.text("compression") != null ? "compression" : "orc.compress", COMPRESSION)
            .toUpperCase(Locale.ROOT)
            .replace("UNCOMPRESSED", "NONE");
    if (!List.of("NONE", "ZSTD", "SNAPPY", "ZLIB", "LZ4", "LZO").contains(name)) {
      throw SqlErrors.illegalArgument(
          "CODEC_NOT_AVAILABLE.WITH_AVAILABLE_CODECS_SUGGESTION",
          "ORC cannot be written with the codec %s. Use zstd, snappy, zlib, lz4, lzo or none.",
          name);
    }
    return new OrcEncoder(
        schema,
        new ChunkCodec(OrcProto.CompressionKind.valueOf(name), CHUNK_BYTES),
        positive("orc.stripe.size", 64 << 20),
        positive("orc.row.index.stride", 10_000),
        ZoneId.systemDefault());
  }

  private int positive(String option, int otherwise) {
    long value = options.number(option, otherwise);
    return value > 0 ? (int) Math.min(value, 1 << 30) : otherwise;
  }
}
