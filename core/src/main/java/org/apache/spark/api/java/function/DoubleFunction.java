package org.apache.spark.api.java.function;

import java.io.Serializable;

/** Turns a record into a number. */
@FunctionalInterface
public interface DoubleFunction<T> extends Serializable {
  double call(T value) throws Exception;
}
