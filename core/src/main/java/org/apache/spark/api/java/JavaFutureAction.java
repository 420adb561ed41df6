package org.apache.spark.api.java;

import java.util.List;
import java.util.concurrent.Future;

/** The result of an action that runs in the background. Cancelling it cancels its job. */
public interface JavaFutureAction<T> extends Future<T> {
  /** The jobs that the action has submitted so far. */
  List<Integer> jobIds();
}
