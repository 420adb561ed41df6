package io.spindle.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/**
 * A random but deterministic program. Its values are doubles and its operators heed order, so any
 * difference in the order of records shows in what it sees.
 */
final class RddProgram {
  private final ScriptedCluster cluster;
  private final Random random;
  private final Runnable betweenJobs;
  private final LongAccumulator counter;
  private final List<JavaPairRDD<Integer, Double>> rdds = new ArrayList<>();
  private final List<String> seen = new ArrayList<>();

  /** Computing an evicted partition again counts again, so such a program has no accumulator. */
  private final boolean cachesInMemoryOnly;

  RddProgram(ScriptedCluster cluster, long seed, Runnable betweenJobs) {
    this.cluster = cluster;
    this.random = new Random(seed);
    this.betweenJobs = betweenJobs;
    this.counter = cluster.sc.sc().longAccumulator();
    this.cachesInMemoryOnly = seed % 4 == 3;
  }

  /** Returns a line for each thing that the program saw. */
  List<String> run() {
    int keys = List.of(2, 50, 8_000, 30_000).get(random.nextInt(4));
    rdds.add(
        cluster
            .range(40_000, 2 + random.nextInt(3))
            .mapToPair(n -> new Tuple2<>(n * 7919 % keys * 1009, 1.0 / (n + 1))));
    for (int step = 0; step < 7; step++) {
      JavaPairRDD<Integer, Double> made =
          derive(rdds.get(Math.max(0, rdds.size() - 1 - random.nextInt(2))));
      if (random.nextInt(3) == 0 && !made.getStorageLevel().isValid()) {
        made.persist(level());
      }
      rdds.add(made);
      if (step > 1 && random.nextBoolean()) {
        act(any());
      }
    }
    act(rdds.get(rdds.size() - 1));
    return seen;
  }

  private StorageLevel level() {
    return cachesInMemoryOnly
        ? StorageLevel.MEMORY_ONLY()
        : List.of(
                StorageLevel.MEMORY_AND_DISK(),
                StorageLevel.MEMORY_AND_DISK_SER(),
                StorageLevel.DISK_ONLY_2())
            .get(random.nextInt(3));
  }

  private JavaPairRDD<Integer, Double> any() {
    return rdds.get(random.nextInt(rdds.size()));
  }

  private JavaPairRDD<Integer, Double> derive(JavaPairRDD<Integer, Double> input) {
    int partitions = 1 + random.nextInt(4);
    LongAccumulator records = counter;
    return switch (random.nextInt(13)) {
      case 0 -> input.reduceByKey(Double::sum, partitions);
      case 1 -> input.groupByKey(partitions).mapValues(RddProgram::fold);
      case 2 ->
          input
              .cogroup(any(), partitions)
              .mapValues(sides -> fold(sides._1()) - fold(sides._2()) / 3);
      case 3 ->
          input
              .join(any().reduceByKey(Math::max, partitions), partitions)
              .mapValues(both -> both._1() + both._2() / 7);
      case 4 -> input.sortByKey(random.nextBoolean(), partitions);
      case 5 -> input.repartition(partitions);
      case 6 ->
          input
              .zipWithIndex()
              .mapToPair(row -> new Tuple2<>(row._1()._1(), row._1()._2() + (double) row._2()));
      case 7 -> input.sample(false, 0.8, random.nextLong());
      case 8 ->
          input.aggregateByKey(
              0.5, partitions, (sum, value) -> sum / 2 + value, (left, right) -> left / 3 + right);
      case 9 -> input.distinct(partitions);
      case 10 ->
          input
              .groupByKey(partitions)
              .persist(level())
              .repartition(2)
              .flatMapValues(Iterable::iterator);
      default ->
          input.filter(
              row -> {
                records.add(row._1());
                return row._1() % 11 != 0;
              });
    };
  }

  private static double fold(Iterable<Double> values) {
    double folded = 0;
    for (double value : values) {
      folded = folded / 2 + value;
    }
    return folded;
  }

  private void act(JavaPairRDD<Integer, Double> rdd) {
    betweenJobs.run();
    LongAccumulator records = counter;
    switch (random.nextInt(6)) {
      case 0 -> see("collect", rdd.collect());
      case 1 -> see("take", rdd.take(15_000));
      case 2 -> see("count", List.of(rdd.count()));
      case 3 -> see("takeSample", rdd.takeSample(false, 100, 7));
      case 4 -> rdd.foreach(row -> records.add(1));
      default -> {
        List<Tuple2<Integer, Double>> rows = new ArrayList<>();
        rdd.toLocalIterator()
            .forEachRemaining(
                row -> {
                  if (rows.size() == 10) {
                    betweenJobs.run();
                  }
                  rows.add(row);
                });
        see("toLocalIterator", rows);
      }
    }
    if (!cachesInMemoryOnly) {
      seen.add("accumulator " + counter.value());
    }
  }

  private void see(String action, List<?> rows) {
    seen.add("%s: %d rows, hash %d".formatted(action, rows.size(), rows.hashCode()));
  }
}
