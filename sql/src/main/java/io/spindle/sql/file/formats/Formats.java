package io.spindle.sql.file.formats;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.file.FileFormat;
import io.spindle.sql.file.FileOptions;
import io.spindle.sql.file.FileSettings;
import io.spindle.sql.parquet.ParquetFormat;
import io.spindle.sql.type.SqlErrors;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the format that a read or a write names. */
public final class Formats {
  private static final Set<String> PLANNED =
      Set.of("csv", "json", "orc", "text", "xml", "jdbc", "binaryfile", "avro");

  private Formats() {}

  /**
   * @param name null for the session's default
   */
  public static FileFormat named(@Nullable String name, FileOptions options) {
    String wanted = name != null ? name : options.settings().get(FileSettings.DEFAULT_FORMAT);
    String key = wanted.toLowerCase(Locale.ROOT);
    if (key.equals("parquet") || key.equals("org.apache.spark.sql.parquet")) {
      return new ParquetFormat(options);
    } else if (PLANNED.contains(key)) {
      throw unsupported("The format " + wanted);
    }
    throw SqlErrors.analysis(
        "DATA_SOURCE_NOT_FOUND",
        "There is no format named %s. Spindle reads and writes parquet.",
        wanted);
  }

  /** For a part of Spark's readers and writers that does not exist yet. */
  public static SpindleException unsupported(String what) {
    return new SpindleException(
        ErrorCode.UNSUPPORTED,
        what + " is not supported yet. Spindle reads and writes Parquet files by their path.");
  }
}
