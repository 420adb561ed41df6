package org.apache.spark.sql.types;

/** A type of dates or timestamps. */
public abstract class DatetimeType extends AtomicType {}
