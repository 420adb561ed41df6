package io.spindle.sql.parquet;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import io.spindle.sql.parquet.schema.RebaseMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The settings for reading and writing Parquet. */
final class ParquetSettings {
  static final Setting<Optional<Boolean>> MERGE_SCHEMA =
      Setting.flag("spark.sql.parquet.mergeSchema")
          .doc(
              "True gives a table the columns of all its files at their widest types, and false those of the first file. Unless this is set, it has all columns, each at the type of the first file that has it.")
          .optional();

  static final Setting<Boolean> FILTER_PUSHDOWN =
      Setting.flag("spark.sql.parquet.filterPushdown")
          .doc("Whether row groups and pages are skipped by their statistics and dictionaries.")
          .defaultValue("true");

  static final Setting<Boolean> BINARY_AS_STRING =
      Setting.flag("spark.sql.parquet.binaryAsString")
          .doc("Whether byte arrays without an annotation are strings, as old writers meant them.")
          .defaultValue("false");

  static final Setting<Boolean> NANOS_AS_LONG =
      Setting.flag("spark.sql.legacy.parquet.nanosAsLong")
          .doc("Whether timestamps in nanoseconds are read whole, as longs.")
          .defaultValue("false");
  static final Setting<Boolean> TRUNCATE_NANOS =
      Setting.flag("spindle.sql.parquet.truncateNanos")
          .doc(
              "Whether timestamps in nanoseconds are cut to microseconds. If not, one that would lose a digit fails the query.")
          .defaultValue("false");
  static final Setting<Boolean> CONVERT_INT96 =
      Setting.flag("spark.sql.parquet.int96TimestampConversion")
          .doc("Whether INT96 timestamps that Impala wrote are times on the session's clock.")
          .defaultValue("false");
  static final Setting<Boolean> READ_FIELD_IDS =
      Setting.flag("spark.sql.parquet.fieldId.read.enabled")
          .doc(
              "Whether a field with parquet.field.id in its metadata is matched by that id, and not by name.")
          .defaultValue("false");
  static final Setting<Boolean> IGNORE_MISSING_IDS =
      Setting.flag("spark.sql.parquet.fieldId.read.ignoreMissing")
          .doc("Whether such fields are null in a file without ids. If not, the query fails.")
          .defaultValue("false");
  static final Setting<Boolean> WRITE_FIELD_IDS =
      Setting.flag("spark.sql.parquet.fieldId.write.enabled")
          .doc("Whether the parquet.field.id of a field's metadata is written as its id.")
          .defaultValue("true");

  static final Setting<Boolean> INFER_NTZ =
      Setting.flag("spark.sql.parquet.inferTimestampNTZ.enabled")
          .doc("Whether timestamps that are not adjusted to UTC are read as TIMESTAMP_NTZ.")
          .defaultValue("true");

  static final Setting<RebaseMode> DATETIME_REBASE =
      rebaseMode(
          "datetimeRebaseModeInRead", "dates and timestamps in files that Spark did not write");
  static final Setting<RebaseMode> INT96_REBASE =
      rebaseMode("int96RebaseModeInRead", "INT96 timestamps in files that Spark did not write");
  static final Setting<RebaseMode> DATETIME_REBASE_IN_WRITE =
      rebaseMode("datetimeRebaseModeInWrite", "dates and timestamps in written files");
  static final Setting<RebaseMode> INT96_REBASE_IN_WRITE =
      rebaseMode("int96RebaseModeInWrite", "INT96 timestamps in written files");

  static final Setting<String> COMPRESSION =
      Setting.text("spark.sql.parquet.compression.codec")
          .doc(
              "The codec of written pages: snappy, zstd, gzip, lz4, lz4_raw, none or uncompressed.")
          .defaultValue("snappy");

  static final Setting<String> TIMESTAMP_TYPE =
      Setting.text("spark.sql.parquet.outputTimestampType")
          .doc("How timestamps are written: TIMESTAMP_MICROS, TIMESTAMP_MILLIS or INT96.")
          .map(name -> name.toUpperCase(Locale.ROOT))
          .check(
              List.of("TIMESTAMP_MICROS", "TIMESTAMP_MILLIS", "INT96")::contains,
              "it must be TIMESTAMP_MICROS, TIMESTAMP_MILLIS or INT96")
          .defaultValue("TIMESTAMP_MICROS");

  static final Setting<Boolean> LEGACY_FORMAT =
      Setting.flag("spark.sql.parquet.writeLegacyFormat")
          .doc(
              "Whether decimals, arrays and maps are written as old versions of Hive and Impala need them.")
          .defaultValue("false");

  static final Setting<Bytes> ROW_GROUP_BYTES =
      Setting.bytes("spark.hadoop.parquet.block.size", Bytes.ONE)
          .alsoKnownAs("parquet.block.size")
          .doc("The size of a written row group. It is smaller if memory is short.")
          .defaultValue("128m");

  static final Setting<Bytes> PAGE_BYTES =
      Setting.bytes("spark.hadoop.parquet.page.size", Bytes.ONE)
          .alsoKnownAs("parquet.page.size")
          .doc(
              "The size, before compression, at which a written page ends and a dictionary is given up.")
          .check(
              size -> size.count() > 0 && size.count() <= 1 << 28, "it must be from 1 byte to 256m")
          .defaultValue("1m");

  static final Setting<Integer> PAGE_ROWS =
      Setting.integer("spark.hadoop.parquet.page.row.count.limit")
          .alsoKnownAs("parquet.page.row.count.limit")
          .doc("The most rows in a written page.")
          .check(rows -> rows > 0, "it must be at least 1")
          .defaultValue("20480");

  static final Setting<Boolean> DICTIONARIES =
      Setting.flag("spark.hadoop.parquet.enable.dictionary")
          .alsoKnownAs("parquet.enable.dictionary")
          .doc("Whether written columns try a dictionary.")
          .defaultValue("true");

  private ParquetSettings() {}

  private static Setting<RebaseMode> rebaseMode(String name, String subject) {
    return Setting.text("spark.sql.parquet." + name)
        .alsoKnownAs("spark.sql.legacy.parquet." + name)
        .doc(
            "The calendar of ancient "
                + subject
                + ": CORRECTED (Gregorian), LEGACY (Julian) or EXCEPTION (they fail).")
        .map(mode -> mode.toUpperCase(Locale.ROOT))
        .check(
            List.of("CORRECTED", "LEGACY", "EXCEPTION")::contains,
            "it must be CORRECTED, LEGACY or EXCEPTION")
        .map(RebaseMode::valueOf)
        .defaultValue("CORRECTED");
  }
}
