package io.spindle.sql.udf;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Collections;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.api.java.UDF2;
import org.jspecify.annotations.Nullable;

/** Calls any of UDF0 to UDF22 with an array of arguments. */
public final class JavaFunction implements RowFunction.Body {
  private final Class<?> shape;
  private final Serializable function;
  private transient @Nullable Method call;

  public JavaFunction(Class<?> shape, Serializable function) {
    this.shape = shape;
    this.function = function;
  }

  public int arity() {
    return shape.getTypeParameters().length - 1;
  }

  @Override
  @SuppressWarnings("unchecked")
  public @Nullable Object call(@Nullable Object[] arguments) throws Exception {
    if (shape == UDF1.class) {
      return ((UDF1<@Nullable Object, ?>) function).call(arguments[0]);
    } else if (shape == UDF2.class) {
      return ((UDF2<@Nullable Object, @Nullable Object, ?>) function)
          .call(arguments[0], arguments[1]);
    }
    if (call == null) {
      call =
          shape.getMethod(
              "call", Collections.nCopies(arity(), Object.class).toArray(new Class<?>[0]));
    }
    try {
      return call.invoke(function, arguments);
    } catch (InvocationTargetException e) {
      throw Unchecked.rethrow(requireNonNull(e.getCause()));
    }
  }
}
