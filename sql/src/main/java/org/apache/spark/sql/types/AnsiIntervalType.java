package org.apache.spark.sql.types;

/** A year-month or day-time interval type. */
public abstract class AnsiIntervalType extends AtomicType {}
