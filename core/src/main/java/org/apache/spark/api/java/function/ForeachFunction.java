package org.apache.spark.api.java.function;

import java.io.Serializable;

/** Does something with an object of a Dataset. */
@FunctionalInterface
public interface ForeachFunction<T> extends Serializable {
  void call(T value) throws Exception;
}
