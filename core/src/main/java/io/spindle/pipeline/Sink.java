package io.spindle.pipeline;

/** Takes records one at a time. The caller may reuse a record's object once this returns. */
@FunctionalInterface
public interface Sink<T> {
  void accept(T record) throws Exception;
}
