package io.spindle.sql.analyze;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.function.Literals;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.PoissonDistribution;

/**
 * Draws random rows. The draws depend only on the seed and the partition, so a retry repeats them.
 */
public final class Sampling {
  private Sampling() {}

  public static Relation sample(
      Steps steps, Relation relation, boolean withReplacement, double fraction, long seed) {
    if (!(fraction >= 0 && (withReplacement || fraction <= 1))) {
      throw new IllegalArgumentException(
          "Cannot sample a fraction of "
              + fraction
              + (withReplacement ? "." : ": without replacement, it must be from 0 to 1."));
    } else if (!withReplacement || fraction == 0) {
      return between(steps, relation, 0, fraction, seed);
    }
    Transform.Body repeat =
        (batches, partition, task) -> {
          PoissonDistribution copies = new PoissonDistribution(fraction);
          copies.reseedRandomGenerator(seed + partition);
          return batches.map(
              batch ->
                  batch.gather(
                      IntStream.range(0, batch.size())
                          .flatMap(row -> IntStream.range(0, copies.sample()).map(copy -> row))
                          .toArray()));
        };
    return relation.replacedBy(
        new Transform(
            relation.plan(),
            "sample",
            repeat,
            Lists.map(relation.attributes(), steps.environment().ids()::copyOf)));
  }

  /**
   * Each row goes to exactly one part. Partitions are sorted first, so that each part sees the same
   * order.
   */
  public static List<Relation> split(Steps steps, Relation relation, double[] weights, long seed) {
    double total = Arrays.stream(weights).sum();
    if (!(total > 0) || Arrays.stream(weights).anyMatch(weight -> weight < 0)) {
      throw new IllegalArgumentException(
          "Weights cannot be negative or all zero, as " + Arrays.toString(weights) + " are.");
    }
    List<SortKey> order =
        Lists.map(
            Lists.filter(relation.attributes(), column -> Types.isOrderable(column.type())),
            SortKey::ascending);
    Relation sorted =
        order.isEmpty() ? relation : relation.then(new Sort(relation.plan(), order, false));
    List<Relation> parts = new ArrayList<>();
    double lower = 0;
    for (double weight : weights) {
      parts.add(between(steps, sorted, lower, lower + weight / total, seed));
      lower += weight / total;
    }
    return parts;
  }

  private static Relation between(
      Steps steps, Relation relation, double lower, double upper, long seed) {
    Relation drawn = steps.append(relation, Term.Apply.of("rand", Term.Constant.of(seed)));
    Attribute draw = drawn.attributes().get(relation.columns().size());
    Expr chosen =
        And.of(
            new Comparison(Comparison.Kind.AT_LEAST, draw, Literals.of(lower)),
            new Comparison(Comparison.Kind.LESS, draw, Literals.of(upper)));
    return relation.then(
        new Project(new Filter(drawn.plan(), chosen), List.of(), relation.attributes()));
  }
}
