package org.apache.spark.sql.types;

/** A type whose values have no parts. */
public abstract class AtomicType extends DataType {}
