package org.apache.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;

/** Does something with a partition of a Dataset. */
@FunctionalInterface
public interface ForeachPartitionFunction<T> extends Serializable {
  void call(Iterator<T> values) throws Exception;
}
