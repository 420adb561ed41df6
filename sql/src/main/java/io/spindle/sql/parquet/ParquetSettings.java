package io.spindle.sql.parquet;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import java.util.List;
import java.util.Locale;

/** The settings for reading and writing Parquet. */
final class ParquetSettings {
  static final Setting<Boolean> MERGE_SCHEMA =
      Setting.flag("spark.sql.parquet.mergeSchema")
          .doc("Whether a table has the columns of all its files, and not only those of the first.")
          .defaultValue("false");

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
          .doc(
              "Whether timestamps in nanoseconds are read whole as longs, and not cut to microseconds.")
          .defaultValue("false");

  static final Setting<Boolean> INFER_NTZ =
      Setting.flag("spark.sql.parquet.inferTimestampNTZ.enabled")
          .doc("Whether timestamps that are not adjusted to UTC are read as TIMESTAMP_NTZ.")
          .defaultValue("true");

  static final Setting<String> DATETIME_REBASE =
      rebaseMode("spark.sql.parquet.datetimeRebaseModeInRead", "dates and timestamps");

  static final Setting<String> INT96_REBASE =
      rebaseMode("spark.sql.parquet.int96RebaseModeInRead", "INT96 timestamps");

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

  private static Setting<String> rebaseMode(String key, String subject) {
    return Setting.text(key)
        .doc(
            "The calendar of ancient "
                + subject
                + " in files that Spark did not write: CORRECTED (Gregorian) or LEGACY (Julian).")
        .map(mode -> mode.toUpperCase(Locale.ROOT))
        .check(
            mode -> mode.equals("CORRECTED") || mode.equals("LEGACY"),
            "it must be CORRECTED or LEGACY")
        .defaultValue("CORRECTED");
  }
}
