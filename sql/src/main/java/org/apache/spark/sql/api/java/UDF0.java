package org.apache.spark.sql.api.java;

import java.io.Serializable;

/** A function of no arguments. */
@FunctionalInterface
public interface UDF0<R> extends Serializable {
  R call() throws Exception;
}
