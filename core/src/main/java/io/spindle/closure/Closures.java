package io.spindle.closure;

import io.spindle.application.CallSites;
import io.spindle.error.Unchecked;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.StringJoiner;
import org.apache.spark.SparkException;

/** Checks users' functions where they enter the API. */
public final class Closures {
  private Closures() {}

  /**
   * Returns {@code function}, with the anonymous objects in it cut loose from enclosing objects
   * that they never use. Throws a SparkException if it cannot be shipped to executors.
   */
  public static <F> F checked(F function) {
    try (ObjectOutputStream out = new Cleaning()) {
      out.writeObject(function);
      return function;
    } catch (IOException e) {
      IOException cause =
          e instanceof NotSerializableException failure
              ? explain(failure, function, "function", "given to " + CallSites.current())
              : e;
      throw Unchecked.rethrow(new SparkException("Task not serializable", cause));
    }
  }

  /**
   * The failure with the chain of fields from {@code root}, a {@code kind} of thing found at {@code
   * place}.
   */
  static NotSerializableException explain(
      NotSerializableException failure, Object root, String kind, String place) {
    StringJoiner message = new StringJoiner("\n");
    message.add(failure.getMessage()).add("The " + kind + " " + place + " holds it through:");
    FieldChain.find(root, "the " + kind, String.valueOf(failure.getMessage()))
        .forEach(link -> message.add("\t- " + link));
    message.add(
        "Copy what the function needs into a local variable, or make that class Serializable.");
    return new NotSerializableException(message.toString());
  }

  private static final class Cleaning extends ObjectOutputStream {
    Cleaning() throws IOException {
      super(OutputStream.nullOutputStream());
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object object) {
      OuterReferences.clearUnused(object);
      return object;
    }
  }
}
