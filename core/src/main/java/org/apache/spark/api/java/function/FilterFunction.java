package org.apache.spark.api.java.function;

import java.io.Serializable;

/** Says whether a Dataset keeps an object. */
@FunctionalInterface
public interface FilterFunction<T> extends Serializable {
  boolean call(T value) throws Exception;
}
