package io.spindle.sql.orc;

import io.spindle.conf.Setting;
import java.util.Optional;

/** The settings for ORC, apart from the format so that listing them loads nothing of orc-core. */
public final class OrcSettings {
  static final Setting<String> COMPRESSION =
      Setting.text("spark.sql.orc.compression.codec")
          .doc("The codec of written ORC files: zstd, snappy, zlib, lz4, lzo or none.")
          .defaultValue("zstd");
  static final Setting<Optional<Boolean>> MERGE_SCHEMA =
      Setting.flag("spark.sql.orc.mergeSchema")
          .doc(
              "True gives a table the columns of all its files at their widest types, and false those of the first file. Unless this is set, it has all columns, each at the type of the first file that has it.")
          .optional();
  static final Setting<Boolean> FILTER_PUSHDOWN =
      Setting.flag("spark.sql.orc.filterPushdown")
          .doc("Whether filters skip the stripes and row groups of ORC files by their statistics.")
          .defaultValue("true");

  private OrcSettings() {}
}
