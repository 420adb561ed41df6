package io.spindle.operator.sample;

import static java.util.Objects.requireNonNull;

import io.spindle.application.Application;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.operator.action.PairActions;
import io.spindle.operator.narrow.CollectionNode;
import io.spindle.operator.narrow.StatefulNode;
import io.spindle.operator.narrow.ZippedNode;
import io.spindle.pipeline.Step;
import io.spindle.task.TaskScope;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.commons.math3.distribution.PoissonDistribution;
import scala.Tuple2;

/** Samples with a fraction for each key. Exact ones have ceil(fraction × count) pairs of a key. */
public final class KeySamples<K, V> {
  private final Node<Tuple2<K, V>> pairs;
  private final Application application;
  private final boolean withReplacement;
  private final Map<K, Double> fractions;
  private final long seed;

  public KeySamples(
      Node<Tuple2<K, V>> pairs,
      Application application,
      boolean withReplacement,
      Map<K, Double> fractions,
      long seed) {
    fractions
        .values()
        .forEach(
            fraction ->
                Samples.requireFraction(
                    withReplacement ? fraction : Math.min(1, fraction), withReplacement));
    this.pairs = pairs;
    this.application = application;
    this.withReplacement = withReplacement;
    this.fractions = new HashMap<>(fractions);
    this.seed = seed;
  }

  private static <K> double fractionOf(K key, Map<K, Double> fractions) {
    Double fraction = fractions.get(key);
    if (fraction == null) {
      throw new NoSuchElementException(
          "The key " + key + " has no sampling fraction. Give it 0.0 to leave it out.");
    }
    return fraction;
  }

  public Node<Tuple2<K, V>> approximate() {
    return withReplacement ? repeating(pairs, fractions, seed) : below(pairs, fractions, seed);
  }

  public Node<Tuple2<K, V>> exact() {
    return withReplacement ? exactRepeating() : below(pairs, exactThresholds(), seed);
  }

  /** The pairs whose draw is less than their key's threshold. */
  private static <K, V> Node<Tuple2<K, V>> below(
      Node<Tuple2<K, V>> pairs, Map<K, Double> thresholds, long seed) {
    return StatefulNode.byPosition(
        pairs,
        true,
        (partition, count) -> {
          XorShift random = new XorShift(seed + partition);
          return Step.filter(pair -> random.nextDouble() < fractionOf(pair._1(), thresholds));
        });
  }

  private static <K, V> Node<Tuple2<K, V>> repeating(
      Node<Tuple2<K, V>> pairs, Map<K, Double> fractions, long seed) {
    return StatefulNode.byPosition(
        pairs,
        true,
        (partition, count) -> {
          Map<Double, PoissonDistribution> byMean = new HashMap<>();
          return Step.flatMap(
              pair -> {
                double mean = fractionOf(pair._1(), fractions);
                return Samples.copiesOf(
                    pair,
                    mean == 0
                        ? 0
                        : byMean
                            .computeIfAbsent(mean, key -> Samples.poisson(mean, seed + partition))
                            .sample());
              });
        });
  }

  /**
   * For each key, the draw that has just the wanted number of draws below it. It is almost surely
   * near the fraction, so only the draws in a window around that come to the driver.
   */
  private Map<K, Double> exactThresholds() {
    Map<K, Long> counts = new PairActions<>(pairs, application).countByKey();
    Map<K, Double> thresholds = new HashMap<>();
    for (double deviations = 6; thresholds.size() < counts.size(); deviations *= 4) {
      Map<K, Window> windows = new HashMap<>();
      for (Map.Entry<K, Long> key : counts.entrySet()) {
        windows.put(
            key.getKey(),
            Window.around(fractionOf(key.getKey(), fractions), key.getValue(), deviations));
      }
      for (Tuple2<K, Window> seen : application.jobs().runAll(pairs, watch(windows, seed))) {
        requireNonNull(windows.get(seen._1())).addAll(seen._2());
      }
      windows.forEach(
          (key, window) ->
              window.threshold().ifPresent(threshold -> thresholds.put(key, threshold)));
    }
    return thresholds;
  }

  private static <K, V> PartitionAction<Tuple2<K, V>, Tuple2<K, Window>> watch(
      Map<K, Window> windows, long seed) {
    return (node, partition, task, results) -> {
      XorShift random = new XorShift(seed + partition);
      node.push(
          partition,
          task,
          pair ->
              requireNonNull(windows.get(pair._1()), KeySamples::unstable)
                  .add(random.nextDouble()));
      for (Map.Entry<K, Window> window : windows.entrySet()) {
        if (!window.getValue().isEmpty()) {
          results.accept(new Tuple2<>(window.getKey(), window.getValue()));
        }
      }
    };
  }

  private static String unstable() {
    return "The RDD's keys changed between two passes of sampleByKeyExact. Persist it first.";
  }

  /** Shares each key's draws among the partitions, which share theirs among their pairs. */
  private Node<Tuple2<K, V>> exactRepeating() {
    List<List<Tuple2<K, Long>>> counts =
        application.jobs().run(pairs, pairs.allPartitions(), countKeys());
    Map<K, Long> totals = new HashMap<>();
    counts.forEach(part -> part.forEach(count -> totals.merge(count._1(), count._2(), Long::sum)));
    Map<K, Quota> overall = new HashMap<>();
    totals.forEach(
        (key, total) ->
            overall.put(
                key, new Quota(total, (long) Math.ceil(total * fractionOf(key, fractions)))));
    XorShift random = new XorShift(seed);
    List<Tuple2<Long, Map<K, Quota>>> shares = new ArrayList<>();
    for (List<Tuple2<K, Long>> part : counts) {
      Map<K, Quota> share = new HashMap<>();
      part.forEach(
          count ->
              share.put(
                  count._1(),
                  new Quota(
                      count._2(),
                      requireNonNull(overall.get(count._1())).grant(count._2(), random))));
      shares.add(new Tuple2<>(random.nextLong(), share));
    }
    return byQuota(CollectionNode.of(pairs.ids(), shares, Math.max(1, shares.size())), pairs);
  }

  /** Each partition of {@code shares} has one record: a seed, and the quotas of its keys. */
  private static <K, V> Node<Tuple2<K, V>> byQuota(
      Node<Tuple2<Long, Map<K, Quota>>> shares, Node<Tuple2<K, V>> pairs) {
    return pairs.partitionCount() == 0
        ? pairs
        : new ZippedNode<>(
            pairs,
            shares,
            true,
            (records, share) -> {
              TaskScope task = requireNonNull(TaskScope.current());
              Tuple2<Long, Map<K, Quota>> own = share.next();
              Map<K, Quota> quotas = own._2();
              XorShift random = new XorShift(own._1());
              return Step.<Tuple2<K, V>, Tuple2<K, V>>flatMap(
                      pair ->
                          Samples.copiesOf(
                              pair,
                              Math.toIntExact(
                                  requireNonNull(quotas.get(pair._1()), KeySamples::unstable)
                                      .grant(1, random))))
                  .over(records, task);
            });
  }

  private static <K, V> PartitionAction<Tuple2<K, V>, Tuple2<K, Long>> countKeys() {
    return (node, partition, task, results) -> {
      Map<K, Long> counts = new LinkedHashMap<>();
      node.push(partition, task, pair -> counts.merge(pair._1(), 1L, Long::sum));
      for (Map.Entry<K, Long> count : counts.entrySet()) {
        results.accept(new Tuple2<>(count.getKey(), count.getValue()));
      }
    };
  }

  /** Draws that are still to be spread evenly over the records that are still to come. */
  private static final class Quota implements Serializable {
    private long records;
    private long draws;

    Quota(long records, long draws) {
      this.records = records;
      this.draws = draws;
    }

    /** How many of the draws fall on the next {@code count} records: a binomial variate. */
    long grant(long count, XorShift random) {
      long granted = 0;
      if (count >= records) {
        granted = draws;
      } else {
        // Skips from hit to hit, so the cost follows the result rather than the draws.
        double logOfMiss = Math.log1p(-(double) count / records);
        for (double used = 0;
            (used += Math.floor(Math.log(1 - random.nextDouble()) / logOfMiss) + 1) <= draws; ) {
          granted++;
        }
      }
      records -= count;
      draws -= granted;
      return granted;
    }
  }

  /** Counts one key's draws below a range, and keeps those within it. */
  private static final class Window implements Serializable {
    private final long wanted;
    private final double low;
    private final double high;
    private final List<Double> within = new ArrayList<>();
    private long below;

    private Window(long wanted, double low, double high) {
      this.wanted = wanted;
      this.low = low;
      this.high = high;
    }

    static Window around(double fraction, long count, double deviations) {
      double share = Math.min(1, fraction);
      double margin = deviations * (Math.sqrt(share * (1 - share) / count) + 2.0 / count);
      return new Window((long) Math.ceil(share * count), share - margin, share + margin);
    }

    void add(double draw) {
      if (draw < low) {
        below++;
      } else if (draw < high) {
        within.add(draw);
      }
    }

    void addAll(Window other) {
      below += other.below;
      within.addAll(other.within);
    }

    boolean isEmpty() {
      return below == 0 && within.isEmpty();
    }

    /** Empty if the window was too narrow. */
    java.util.OptionalDouble threshold() {
      long missing = wanted - below;
      if (missing < 0 || (missing > within.size() && high < 1)) {
        return java.util.OptionalDouble.empty();
      }
      Collections.sort(within);
      return java.util.OptionalDouble.of(
          missing < within.size() ? within.get((int) missing) : high);
    }
  }
}
