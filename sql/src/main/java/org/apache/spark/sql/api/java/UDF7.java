package org.apache.spark.sql.api.java;

import java.io.Serializable;

/** A function of 7 arguments. */
@FunctionalInterface
public interface UDF7<T1, T2, T3, T4, T5, T6, T7, R> extends Serializable {
  R call(T1 t1, T2 t2, T3 t3, T4 t4, T5 t5, T6 t6, T7 t7) throws Exception;
}
