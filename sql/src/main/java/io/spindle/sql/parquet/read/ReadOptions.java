package io.spindle.sql.parquet.read;

import io.spindle.sql.parquet.schema.RebaseMode;
import io.spindle.sql.type.Semantics;
import java.io.Serializable;

/**
 * How files are to be understood.
 *
 * @param dates the calendar of a file that does not name its writer
 * @param int96 the same for its INT96 timestamps
 * @param convertsInt96 whether Impala's timestamps are times on the session's clock
 */
public record ReadOptions(
    boolean caseSensitive,
    boolean binaryAsString,
    boolean nanosAsLong,
    boolean inferNtz,
    boolean truncatesNanos,
    RebaseMode dates,
    RebaseMode int96,
    boolean convertsInt96,
    boolean matchesIds,
    boolean ignoresMissingIds,
    boolean skipsRows,
    Semantics semantics)
    implements Serializable {}
