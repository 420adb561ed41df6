package io.spindle.sql.parquet.write;

import io.spindle.sql.parquet.schema.StoredType;
import java.io.Serializable;
import org.apache.parquet.format.CompressionCodec;

/**
 * How files are to be written.
 *
 * @param timestamps AS_IS, MILLIS or INT96
 * @param legacyLayout whether decimals are always bytes, and lists and maps have Hive's names
 */
public record WriteOptions(
    CompressionCodec codec,
    StoredType.Form timestamps,
    boolean legacyLayout,
    long rowGroupBytes,
    int pageBytes,
    int pageRows,
    boolean dictionaries)
    implements Serializable {}
