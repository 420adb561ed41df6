package io.spindle.closure;

import io.spindle.error.Unchecked;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import org.apache.spark.SparkException;

/** Checks users' functions where they enter the API. */
public final class Closures {
  private Closures() {}

  /** Returns {@code function}, or throws a SparkException if it cannot be shipped to executors. */
  public static <F> F checked(F function) {
    try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream())) {
      out.writeObject(function);
      return function;
    } catch (IOException e) {
      throw Unchecked.rethrow(new SparkException("Task not serializable", e));
    }
  }
}
