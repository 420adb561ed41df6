package org.apache.spark.serializer;

/** A value for {@code spark.serializer}. Spindle has its own codecs, so only the choice matters. */
public abstract class Serializer {}
