package org.apache.spark.sql.expressions;

import io.spindle.sql.scope.UserFunction;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.udf.GroupFunction;
import java.io.Serializable;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.TypedColumn;

/** A user's aggregate, which folds inputs into a buffer and finishes it into a result. */
public abstract class Aggregator<I, B, O> implements Serializable {
  public abstract B zero();

  public abstract B reduce(B buffer, I input);

  public abstract B merge(B first, B second);

  public abstract O finish(B buffer);

  public abstract Encoder<B> bufferEncoder();

  public abstract Encoder<O> outputEncoder();

  public String name() {
    return getClass().getSimpleName();
  }

  /** This aggregate of the whole objects of whichever Dataset it is used in. */
  public TypedColumn<I, O> toColumn() {
    return new TypedColumn<>(
        new UserFunction.Invocation(
            new GroupFunction<>(name(), this, null), Term.Apply.of(name(), Term.Star.ALL)),
        outputEncoder());
  }
}
