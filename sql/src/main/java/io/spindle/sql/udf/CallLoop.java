package io.spindle.sql.udf;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Cancellation;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.row.ExternalValues;
import io.spindle.sql.vector.VectorBuilder;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.api.java.UDF3;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Specializer} template behind {@link Calling}. In a copy the function inlines between
 * the reading of its arguments and the writing of its result, so that their boxes vanish.
 */
final class CallLoop implements Calling {
  private final Serializable function;
  private final RowFunction description;
  private final Call call;
  private final String place;
  private final Cancellation cancellation = new Cancellation();

  private @Nullable Method method;

  CallLoop(Serializable function, RowFunction description, Call call) {
    this.function = function;
    this.description = description;
    this.call = call;
    this.place = "The result of " + description.traits().name();
  }

  @Override
  public void addResults(
      List<IntFunction<@Nullable Object>> arguments, int rows, VectorBuilder results) {
    for (int row = 0; row < rows; row++) {
      cancellation.check();
      Object result;
      try {
        result = resultOf(arguments, row);
      } catch (Exception e) {
        throw description.failure(Exprs.types(call.arguments()), e);
      }
      ExternalValues.add(results, result, call.type(), call.nullable(), place);
    }
  }

  private @Nullable Object resultOf(List<IntFunction<@Nullable Object>> in, int row)
      throws Exception {
    return switch (in.size()) {
      case 1 -> Unchecked.<UDF1<@Nullable Object, ?>>cast(function).call(in.get(0).apply(row));
      case 2 ->
          Unchecked.<UDF2<@Nullable Object, @Nullable Object, ?>>cast(function)
              .call(in.get(0).apply(row), in.get(1).apply(row));
      case 3 ->
          Unchecked.<UDF3<@Nullable Object, @Nullable Object, @Nullable Object, ?>>cast(function)
              .call(in.get(0).apply(row), in.get(1).apply(row), in.get(2).apply(row));
      default -> byReflection(in, row);
    };
  }

  private @Nullable Object byReflection(List<IntFunction<@Nullable Object>> in, int row)
      throws ReflectiveOperationException {
    if (method == null) {
      Class<?>[] parameters = new Class<?>[in.size()];
      Arrays.fill(parameters, Object.class);
      method = description.shape().getMethod("call", parameters);
    }
    @Nullable Object[] arguments = new Object[in.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = in.get(i).apply(row);
    }
    try {
      return method.invoke(function, arguments);
    } catch (InvocationTargetException e) {
      throw Unchecked.rethrow(requireNonNull(e.getCause()));
    }
  }
}
