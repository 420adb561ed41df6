package org.apache.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;

/** Turns one partition of a Dataset into another. */
@FunctionalInterface
public interface MapPartitionsFunction<T, U> extends Serializable {
  Iterator<U> call(Iterator<T> values) throws Exception;
}
