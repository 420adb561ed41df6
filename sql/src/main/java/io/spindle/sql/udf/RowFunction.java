package io.spindle.sql.udf;

import io.spindle.error.Unchecked;
import io.spindle.sql.analyze.Environment;
import io.spindle.sql.analyze.UserFunction;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.plan.Lists;
import io.spindle.sql.row.ExternalValues;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.VectorBuilder;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.SparkException;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** A user's function of one row. Arguments reach it as rows would hold them, nulls included. */
public record RowFunction(Traits traits, int arity, DataType type, Body body)
    implements UserFunction.Scalar, Serializable {
  /** The user's code. */
  @FunctionalInterface
  public interface Body extends Serializable {
    /**
     * @param arguments reused for the next row
     */
    @Nullable Object call(@Nullable Object[] arguments) throws Exception;
  }

  @Override
  public Expr bind(List<Expr> arguments, Environment environment) {
    if (arguments.size() != arity) {
      throw AnalysisException.raise(
          "WRONG_NUM_ARGS.WITHOUT_SUGGESTION",
          "%s takes %d arguments, not %d.".formatted(traits.name(), arity, arguments.size()));
    }
    return new Call(
        new Invoke(this, new ObjectColumns(environment.settings())),
        arguments,
        Types.withoutLengths(type),
        traits.nullable());
  }

  private record Invoke(RowFunction function, ObjectColumns objects) implements Operation {
    @Override
    public String name() {
      return function.traits.name();
    }

    @Override
    public boolean isDeterministic() {
      return function.traits.deterministic();
    }

    @Override
    public boolean isFoldable() {
      return false;
    }

    @Override
    public boolean evaluatesAllArguments() {
      return true;
    }

    @Override
    public Evaluator compile(Call call, Compiler compiler) {
      Evaluator[] inputs = compiler.compileAll(call.arguments());
      List<DataType> types = Exprs.types(call.arguments());
      String place = "The result of " + name();
      return batch -> {
        @Nullable Object[][] columns = objects.read(Evaluator.evaluateAll(inputs, batch), types);
        @Nullable Object[] arguments = new Object[inputs.length];
        VectorBuilder results = VectorBuilder.of(call.type(), batch.size());
        for (int row = 0; row < batch.size(); row++) {
          for (int i = 0; i < arguments.length; i++) {
            arguments[i] = columns[i][row];
          }
          ExternalValues.add(
              results, invoke(arguments, types), call.type(), call.nullable(), place);
        }
        return results.build();
      };
    }

    private @Nullable Object invoke(@Nullable Object[] arguments, List<DataType> types) {
      try {
        return function.body.call(arguments);
      } catch (Exception e) {
        throw Unchecked.rethrow(
            new Failure(
                "The function %s failed on arguments of types %s: %s"
                    .formatted(name(), Lists.map(types, DataType::simpleString), e),
                e));
      }
    }
  }

  private static final class Failure extends SparkException {
    private static final String CONDITION = "FAILED_EXECUTE_UDF";

    Failure(String sentence, Exception cause) {
      super("[" + CONDITION + "] " + sentence, cause);
    }

    @Override
    public String getCondition() {
      return CONDITION;
    }
  }
}
