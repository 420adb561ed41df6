package io.spindle.operator.sample;

import io.spindle.application.Application;
import io.spindle.lineage.Node;
import io.spindle.operator.action.Actions;
import io.spindle.operator.narrow.StatefulNode;
import io.spindle.pipeline.Step;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.distribution.PoissonDistribution;

/** Samples of a node's records, whatever they are. */
public final class Samples {
  /** Up to this fraction it is cheaper to draw the gaps between chosen records. */
  private static final double SPARSE = 0.4;

  /** Fractions may be off by this much through rounding. */
  private static final double TOLERANCE = 1e-6;

  private static final double LEAST_DRAW = 5e-11;

  private Samples() {}

  public static <T> Node<T> sample(
      Node<T> node, boolean withReplacement, double fraction, long seed) {
    requireFraction(fraction, withReplacement);
    return StatefulNode.byPosition(
        node,
        true,
        (partition, count) -> stepFor(withReplacement, fraction, seedOf(partition, seed)));
  }

  static void requireFraction(double fraction, boolean withReplacement) {
    if (!(fraction >= 0
        && (withReplacement ? Double.isFinite(fraction) : fraction <= 1 + TOLERANCE))) {
      throw new IllegalArgumentException(
          "A sampling fraction must be "
              + (withReplacement ? "0 or more" : "from 0 to 1")
              + ", but is "
              + fraction
              + ".");
    }
  }

  /** The next long of a {@link Random} that has already given one to each earlier partition. */
  private static long seedOf(int partition, long seed) {
    // Jumps the generator that Random specifies, so that late partitions start as fast as early.
    long multiplier = 0x5DEECE66DL;
    long state = seed ^ multiplier;
    long scale = multiplier;
    long shift = 0xB;
    for (long steps = 2L * partition; steps > 0; steps >>= 1) {
      if ((steps & 1) == 1) {
        state = state * scale + shift;
      }
      shift *= scale + 1;
      scale *= scale;
    }
    return new Random(state ^ multiplier).nextLong();
  }

  private static <T> Step<T, T> stepFor(boolean withReplacement, double fraction, long seed) {
    XorShift random = new XorShift(seed);
    if (fraction == 0 || (!withReplacement && fraction >= 1)) {
      return Step.filter(record -> fraction > 0);
    } else if (!withReplacement && fraction > SPARSE) {
      return Step.filter(record -> random.nextDouble() <= fraction);
    } else if (!withReplacement) {
      Gaps gaps = new Gaps(random, Math.log1p(-fraction));
      return Step.filter(
          record -> {
            boolean chosen = !gaps.skips();
            if (chosen) {
              gaps.restart();
            }
            return chosen;
          });
    } else if (fraction > SPARSE) {
      PoissonDistribution copies = poisson(fraction, seed);
      return Step.flatMap(record -> copiesOf(record, copies.sample()));
    }
    Gaps gaps = new Gaps(random, -fraction);
    double none = Math.exp(-fraction);
    return Step.flatMap(
        record -> {
          if (gaps.skips()) {
            return Collections.emptyIterator();
          }
          // Knuth's product of uniforms, started so that it gives at least one.
          int copies = 0;
          for (double product = none + (1 - none) * random.nextDouble();
              copies == 0 || product > none;
              product *= random.nextDouble()) {
            copies++;
          }
          gaps.restart();
          return copiesOf(record, copies);
        });
  }

  static PoissonDistribution poisson(double mean, long seed) {
    PoissonDistribution distribution = new PoissonDistribution(mean);
    distribution.reseedRandomGenerator(seed);
    return distribution;
  }

  static <T> Iterator<T> copiesOf(T record, int count) {
    return count == 0 ? Collections.emptyIterator() : Collections.nCopies(count, record).iterator();
  }

  /** Parts that hold every record once between them, in proportion to {@code weights}. */
  public static <T> List<Node<T>> split(Node<T> node, double[] weights, long seed) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    if (!(total > 0)
        || !Double.isFinite(total)
        || Arrays.stream(weights).anyMatch(weight -> weight < 0)) {
      throw new IllegalArgumentException(
          "Weights must be 0 or more, with a positive sum, but are "
              + Arrays.toString(weights)
              + ".");
    }
    List<Node<T>> parts = new ArrayList<>();
    double edge = 0;
    for (double weight : weights) {
      double from = edge;
      edge += weight / total;
      double to = edge;
      parts.add(
          StatefulNode.byPosition(
              node,
              true,
              (partition, count) -> {
                XorShift random = new XorShift(seed + partition);
                return Step.filter(
                    record -> {
                      double draw = random.nextDouble();
                      return draw >= from && draw < to;
                    });
              }));
    }
    return parts;
  }

  /** Exactly {@code size} records in random order, or all of them if there are too few. */
  public static <T> List<T> take(
      Node<T> node, Application application, boolean withReplacement, int size, long seed) {
    if (size < 0) {
      throw new IllegalArgumentException(
          "The size of a sample cannot be negative, but is " + size + ".");
    }
    Actions<T> actions = new Actions<>(node, application);
    long available = size == 0 ? 0 : actions.count();
    if (available == 0) {
      return new ArrayList<>();
    }
    Random random = new Random(seed);
    List<T> drawn;
    if (!withReplacement && size >= available) {
      drawn = actions.collect();
    } else {
      double fraction = ampleFraction(withReplacement, size, available);
      int tries = 0;
      do {
        if (++tries > 100) {
          throw new IllegalStateException(
              "The RDD had "
                  + available
                  + " records when counted, but keeps giving fewer. Persist it before takeSample.");
        }
        drawn =
            new Actions<>(sample(node, withReplacement, fraction, random.nextInt()), application)
                .collect();
      } while (drawn.size() < size);
    }
    Collections.shuffle(drawn, random);
    return new ArrayList<>(drawn.subList(0, Math.min(size, drawn.size())));
  }

  /** A fraction that falls short of {@code size} less than once in 10,000 samples. */
  private static double ampleFraction(boolean withReplacement, int size, long available) {
    if (withReplacement) {
      int deviations = size < 6 ? 12 : size < 16 ? 9 : 6;
      return (size + deviations * Math.sqrt(size)) / available;
    }
    double fraction = (double) size / available;
    double margin = -Math.log(1e-4) / available;
    return Math.min(1, fraction + margin + Math.sqrt(margin * margin + 2 * margin * fraction));
  }

  /** Counts down geometrically distributed runs of records that are not chosen. */
  private static final class Gaps implements Serializable {
    private final XorShift random;
    private final double logOfMiss;
    private int left;

    Gaps(XorShift random, double logOfMiss) {
      this.random = random;
      this.logOfMiss = logOfMiss;
      restart();
    }

    boolean skips() {
      return left-- > 0;
    }

    /** Draws the gap after a chosen record. */
    void restart() {
      left = (int) (Math.log(Math.max(random.nextDouble(), LEAST_DRAW)) / logOfMiss);
    }
  }
}
