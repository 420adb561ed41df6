package io.spindle.sql.analyze;

import io.spindle.sql.plan.Hint;
import io.spindle.sql.plan.Repartition;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.types.IntegralType;
import org.jspecify.annotations.Nullable;

/** Applies hints. As in Spark, one that is not known is ignored. */
final class Hints {
  private Hints() {}

  static Hint.@Nullable Strategy strategy(String name) {
    return switch (name.toUpperCase(Locale.ROOT)) {
      case "BROADCAST", "BROADCASTJOIN", "MAPJOIN" -> Hint.Strategy.BROADCAST;
      case "MERGE", "SHUFFLE_MERGE", "MERGEJOIN" -> Hint.Strategy.MERGE;
      case "SHUFFLE_HASH" -> Hint.Strategy.SHUFFLE_HASH;
      case "SHUFFLE_REPLICATE_NL" -> Hint.Strategy.SHUFFLE_REPLICATE_NL;
      default -> null;
    };
  }

  static Relation apply(Steps steps, Relation relation, String name, List<Term> arguments) {
    Hint.Strategy strategy = strategy(name);
    if (strategy != null) {
      return relation.then(new Hint(relation.plan(), strategy));
    }
    Integer count =
        !arguments.isEmpty()
                && arguments.get(0) instanceof Term.Constant first
                && first.value().type() instanceof IntegralType
            ? Math.toIntExact(first.value().longValue())
            : null;
    List<Term> keys =
        Lists.map(
            arguments.subList(count == null ? 0 : 1, arguments.size()),
            key -> {
              String column = Term.Constant.textOf(key);
              return column == null ? key : Term.Name.of(column);
            });
    return switch (name.toUpperCase(Locale.ROOT)) {
      case "COALESCE" ->
          steps.repartition(
              relation, Repartition.Kind.COALESCE, count == null ? 0 : count, List.of());
      case "REPARTITION", "REBALANCE" ->
          steps.repartition(relation, Repartition.Kind.HASH, count, keys);
      case "REPARTITION_BY_RANGE" ->
          steps.repartition(relation, Repartition.Kind.RANGE, count, keys);
      default -> relation;
    };
  }
}
