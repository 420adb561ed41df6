package io.spindle.sql.parquet.read;

import io.spindle.sql.type.Semantics;
import java.io.Serializable;

/**
 * How files are to be understood.
 *
 * @param legacyDates whether a file that does not name its writer is in the Julian calendar before
 *     1582
 * @param legacyInt96 the same for its INT96 timestamps
 */
public record ReadOptions(
    boolean caseSensitive,
    boolean binaryAsString,
    boolean nanosAsLong,
    boolean inferNtz,
    boolean legacyDates,
    boolean legacyInt96,
    boolean skipsRows,
    Semantics semantics)
    implements Serializable {}
