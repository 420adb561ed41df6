package io.spindle.sql.orc;

import io.spindle.conf.Setting;

/** The settings for ORC, apart from the format so that listing them loads nothing of orc-core. */
public final class OrcSettings {
  static final Setting<String> COMPRESSION =
      Setting.text("spark.sql.orc.compression.codec")
          .doc("The codec of written ORC files: zstd, snappy, zlib, lz4, lzo or none.")
          .defaultValue("zstd");
  static final Setting<Boolean> MERGE_SCHEMA =
      Setting.flag("spark.sql.orc.mergeSchema")
          .doc("Whether an ORC table has the columns of all its files, or those of the first.")
          .defaultValue("false");
  static final Setting<Boolean> FILTER_PUSHDOWN =
      Setting.flag("spark.sql.orc.filterPushdown")
          .doc("Whether filters skip the stripes and row groups of ORC files by their statistics.")
          .defaultValue("true");

  private OrcSettings() {}
}
