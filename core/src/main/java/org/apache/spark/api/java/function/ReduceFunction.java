package org.apache.spark.api.java.function;

import java.io.Serializable;

/** Combines two objects of a Dataset. */
@FunctionalInterface
public interface ReduceFunction<T> extends Serializable {
  T call(T first, T second) throws Exception;
}
