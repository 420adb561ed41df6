package io.spindle.sql.udf;

import io.spindle.error.Unchecked;
import io.spindle.sql.encode.Codec;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Cancellation;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.UserFunction;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.StructBuilder;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * A user's function of the objects of a Dataset. Its arguments are the columns that {@code from}
 * reads, and its result is one value of the type of {@code to}.
 */
public record ObjectFunction<T, U>(
    String name, MapFunction<T, U> function, Codec<T> from, Codec<U> to, RowReader reader)
    implements UserFunction.Scalar, Operation {

  @Override
  public Expr bind(List<Expr> arguments, Environment environment) {
    return new Call(this, arguments, Types.withoutLengths(to.type()), to.isNullable());
  }

  @Override
  public boolean isFoldable() {
    return false;
  }

  @Override
  public boolean isPure() {
    return false;
  }

  @Override
  public boolean evaluatesAllArguments() {
    return true;
  }

  @Override
  public Evaluator compile(Call call, Compiler compiler) {
    Evaluator[] columns = compiler.compileAll(call.arguments());
    BiConsumer<@Nullable U, StructBuilder> copier = to.copier();
    List<DataType> types = Types.parts(to.schema());
    Cancellation cancellation = new Cancellation();
    return batch -> {
      IntFunction<T> objects =
          from.objectsOf(Batch.of(batch.size(), Evaluator.evaluateAll(columns, batch)), reader);
      StructBuilder results = new StructBuilder(types, batch.size());
      try {
        for (int row = 0; row < batch.size(); row++) {
          cancellation.check();
          copier.accept(function.call(objects.apply(row)), results);
        }
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
      return to.isOneColumn() ? results.buildBatch().column(0) : results.build();
    };
  }
}
