package org.apache.spark.api.java.function;

import java.io.Serializable;

/** Turns one object of a Dataset into another. */
@FunctionalInterface
public interface MapFunction<T, U> extends Serializable {
  U call(T value) throws Exception;
}
