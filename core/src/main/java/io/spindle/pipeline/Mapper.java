package io.spindle.pipeline;

/** The one shape that Spark's several one-argument function types are adapted to. */
interface Mapper<T, R> {
  R apply(T record) throws Exception;
}
