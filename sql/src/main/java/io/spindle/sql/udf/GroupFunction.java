package io.spindle.sql.udf;

import io.spindle.closure.Closures;
import io.spindle.error.Unchecked;
import io.spindle.sql.encode.Codec;
import io.spindle.sql.encode.RowCodec;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.function.BoundAggregate;
import io.spindle.sql.function.cast.Casts;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.UserFunction;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Types;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A user's {@link Aggregator}.
 *
 * @param input reads the arguments, by position; null to take them as a row
 */
public record GroupFunction<I>(
    String name, Aggregator<I, ?, ?> aggregator, @Nullable Codec<I> input)
    implements UserFunction.Aggregating {
  /** The term with the aggregators that have no input yet given the objects of a Dataset. */
  public static Term reading(Term term, Codec<?> codec, List<Term> columns) {
    if (term instanceof Term.Alias alias) {
      return new Term.Alias(
          reading(alias.value(), codec, columns), alias.names(), alias.metadata());
    } else if (term instanceof UserFunction.Invocation call
        && call.function() instanceof GroupFunction<?> function
        && function.input == null) {
      Term bound =
          new UserFunction.Invocation(
              new GroupFunction<>(function.name, function.aggregator, Unchecked.cast(codec)),
              Term.Apply.of(function.name, columns));
      return Term.Alias.of(bound, function.name + "(" + codec.javaType().getName() + ")");
    }
    return term;
  }

  @Override
  public BoundAggregate bind(List<Expr> arguments, Environment environment) {
    Codec<I> codec =
        input != null
            ? input
            : Unchecked.cast(
                new RowCodec(
                    Types.struct(
                        Lists.map(
                            arguments,
                            argument ->
                                Types.field(
                                    argument instanceof Attribute column ? column.name() : "",
                                    argument.type(),
                                    true)))));
    StructType schema = codec.schema();
    if (arguments.size() != schema.size()) {
      throw AnalysisException.raise(
          "WRONG_NUM_ARGS.WITHOUT_SUGGESTION",
          "%s takes %s, and was given %d arguments."
              .formatted(name, schema.toDDL(), arguments.size()));
    }
    List<Expr> converted = new ArrayList<>();
    arguments.forEach(
        argument ->
            converted.add(
                Casts.explicit(
                    argument,
                    schema.apply(converted.size()).dataType().asNullable(),
                    environment.semantics())));
    return new BoundAggregate(
        new Folding<>(
            name, Closures.checked(aggregator), codec, new RowReader(environment.settings())),
        converted);
  }
}
