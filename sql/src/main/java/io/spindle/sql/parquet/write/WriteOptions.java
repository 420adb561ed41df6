package io.spindle.sql.parquet.write;

import io.spindle.sql.parquet.schema.RebaseMode;
import io.spindle.sql.parquet.schema.StoredType;
import java.io.Serializable;
import java.time.ZoneId;
import org.apache.parquet.format.CompressionCodec;

/**
 * How files are to be written.
 *
 * @param timestamps AS_IS, MILLIS or INT96
 * @param legacyLayout whether decimals are always bytes, and lists and maps have Hive's names
 */
public record WriteOptions(
    String codecName,
    StoredType.Form timestamps,
    RebaseMode dates,
    RebaseMode int96,
    ZoneId zone,
    boolean fieldIds,
    boolean legacyLayout,
    long rowGroupBytes,
    int pageBytes,
    int pageRows,
    boolean dictionaries)
    implements Serializable {
  /**
   * It travels by name, because a stage's classes are looked up in the job, which may have its own
   * Parquet.
   */
  public CompressionCodec codec() {
    return CompressionCodec.valueOf(codecName);
  }
}
