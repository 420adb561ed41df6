package org.apache.spark.api.java.function;

import java.io.Serializable;
import scala.Tuple2;

/** Turns a record into a key and a value. */
@FunctionalInterface
public interface PairFunction<T, K, V> extends Serializable {
  Tuple2<K, V> call(T value) throws Exception;
}
