package io.spindle.sql.function;

import io.spindle.sql.function.arithmetic.Operators;
import io.spindle.sql.function.bind.Library;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.function.collection.Containers;
import io.spindle.sql.function.logic.Conditionals;
import io.spindle.sql.function.logic.Predicates;
import io.spindle.sql.function.text.Searches;
import io.spindle.sql.function.text.Slices;
import io.spindle.sql.function.time.DateMoves;
import io.spindle.sql.function.time.DateParts;
import org.jspecify.annotations.Nullable;

/** All the scalar functions, with the topics of the commonest first. */
enum Scalars implements Library {
  ALL;

  @Override
  public @Nullable ScalarFunction find(String name) {
    ScalarFunction found = Predicates.find(name);
    found = found != null ? found : Operators.find(name);
    found = found != null ? found : Conditionals.find(name);
    found = found != null ? found : Searches.find(name);
    found = found != null ? found : Slices.find(name);
    found = found != null ? found : DateParts.find(name);
    found = found != null ? found : DateMoves.find(name);
    found = found != null ? found : Containers.find(name);
    return found;
  }
}
