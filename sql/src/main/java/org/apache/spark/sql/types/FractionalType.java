package org.apache.spark.sql.types;

/** A type of numbers with fractions. */
public abstract class FractionalType extends NumericType {}
