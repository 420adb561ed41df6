package com.example.jobs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;

/** Seeded jobs of several stages, each checked against the same steps on a plain list. */
final class RandomJobs {
  private static final int KEYS = 500;
  private static final int PARTITIONS = 6;

  private final JavaSparkContext context;
  private final Markers markers;

  RandomJobs(JavaSparkContext context, Markers markers) {
    this.context = context;
    this.markers = markers;
  }

  /** Odd seeds save to {@code path} and read that back; even ones collect. */
  String run(String seed, String path) {
    Random random = new Random(Long.parseLong(seed));
    List<Long> expected = random.longs(20_000, 0, 1_000_000).boxed().toList();
    int inputRows = expected.size();
    var read = context.sc().longAccumulator();
    JavaRDD<Long> rows =
        context
            .parallelize(expected, PARTITIONS)
            .map(
                row -> {
                  read.add(1);
                  return row;
                })
            .repartition(PARTITIONS); // So that one stage counts, however many read these rows.
    List<Integer> steps = random.ints(3 + random.nextInt(3), 0, 7).boxed().toList();
    for (int step : steps) {
      rows = apply(step, dawdle(rows));
      expected = model(step, expected);
      if (random.nextInt(4) == 0) {
        List<String> levels = List.of("MEMORY_ONLY", "DISK_ONLY", "MEMORY_AND_DISK_SER_2");
        rows = rows.persist(StorageLevel.fromString(levels.get(random.nextInt(levels.size()))));
      }
    }
    if (Long.parseLong(seed) % 2 != 0) {
      dawdle(rows).saveAsTextFile(path);
      rows = context.textFile(path).map(Long::valueOf);
    }
    List<Long> actual = dawdle(rows).collect();
    return sorted(actual).equals(sorted(expected)) && read.value() == inputRows
        ? "right"
        : "steps %s read %d rows and gave %d, not the %d expected"
            .formatted(steps, read.value(), actual.size(), expected.size());
  }

  /** Gives faults time to strike, and orders the rows differently at each run. */
  private JavaRDD<Long> dawdle(JavaRDD<Long> rows) {
    Markers markers = this.markers;
    return rows.mapPartitions(
        partition -> {
          markers.leaveOnce("executor");
          Thread.sleep(60);
          List<Long> all = new ArrayList<>();
          partition.forEachRemaining(all::add);
          Collections.shuffle(all);
          return all.iterator();
        });
  }

  private static JavaRDD<Long> apply(int step, JavaRDD<Long> rows) {
    JavaPairRDD<Long, Long> keyed = rows.keyBy(row -> row % KEYS);
    return switch (step) {
      case 0 -> rows.repartition(PARTITIONS);
      case 1 ->
          rows.keyBy(row -> ThreadLocalRandom.current().nextInt())
              .partitionBy(new HashPartitioner(PARTITIONS))
              .values();
      case 2 -> rows.distinct(PARTITIONS);
      case 3 -> keyed.groupByKey(PARTITIONS).flatMap(group -> group._2().iterator());
      case 4 ->
          keyed
              .join(keyed.reduceByKey(Math::max, PARTITIONS))
              .map(row -> row._2()._1() + row._2()._2() / 7);
      case 5 -> rows.keyBy(row -> row).sortByKey(true, PARTITIONS).values();
      default -> rows.subtract(rows.filter(row -> row % 5 == 0), PARTITIONS);
    };
  }

  private static List<Long> model(int step, List<Long> rows) {
    Map<Long, Long> largest =
        rows.stream().collect(Collectors.toMap(row -> row % KEYS, row -> row, Math::max));
    return switch (step) {
      case 2 -> rows.stream().distinct().toList();
      case 4 ->
          rows.stream().map(row -> row + requireNonNull(largest.get(row % KEYS)) / 7).toList();
      case 6 -> rows.stream().filter(row -> row % 5 != 0).toList();
      default -> rows;
    };
  }

  private static List<Long> sorted(List<Long> rows) {
    return rows.stream().sorted().toList();
  }
}
