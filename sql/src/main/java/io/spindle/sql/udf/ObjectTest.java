package io.spindle.sql.udf;

import io.spindle.error.Unchecked;
import io.spindle.sql.encode.Codec;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.UserFunction;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.spark.api.java.function.FilterFunction;

/**
 * A user's condition on the objects of a Dataset. Its arguments are the columns that the codec
 * reads.
 */
public record ObjectTest<T>(FilterFunction<T> test, Codec<T> codec, RowReader reader)
    implements UserFunction.Scalar, Operation {
  @Override
  public Expr bind(List<Expr> arguments, Environment environment) {
    return new Call(this, arguments, Types.BOOLEAN, false);
  }

  @Override
  public String name() {
    return "filter";
  }

  @Override
  public boolean isFoldable() {
    return false;
  }

  @Override
  public Evaluator compile(Call call, Compiler compiler) {
    Evaluator[] columns = compiler.compileAll(call.arguments());
    return batch -> {
      IntFunction<T> objects =
          codec.objectsOf(Batch.of(batch.size(), Evaluator.evaluateAll(columns, batch)), reader);
      long[] truth = new long[batch.size()];
      try {
        for (int row = 0; row < truth.length; row++) {
          truth[row] = test.call(objects.apply(row)) ? 1 : 0;
        }
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
      return FixedVector.of(truth);
    };
  }
}
