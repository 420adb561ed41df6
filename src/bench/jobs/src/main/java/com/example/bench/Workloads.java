package com.example.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** Whole jobs of the kinds that people run. Sizes are those at scale 1. */
final class Workloads {

  private Workloads() {}

  static Map<String, Workload> all() {
    Map<String, Workload> all = new LinkedHashMap<>();
    all.put("wordcount", Workloads::wordCount);
    all.put("sort", data -> sort(data, 6_000_000, 20, 1));
    all.put("join", Workloads::join);
    all.put("group", Workloads::group);
    all.put("reduce-few", data -> reduce(data, 60_000_000, 1_000));
    all.put("reduce-many", data -> reduce(data, 15_000_000, data.scaled(5_000_000)));
    all.put("pagerank", Workloads::pageRank);
    all.put("sessions", Sessions::run);
    all.put("cache-serialized", Workloads::serializedCache);
    all.put("kmeans", Learning::kMeans);
    all.put("logistic", Learning::logisticRegression);
    all.put("larger-than-memory", data -> sort(data, 12_000_000, 48, 4));
    all.put("skewed-join", Workloads::skewedJoin);
    all.put("text", Workloads::textInAndOut);
    all.put("empty-tasks", data -> data.sc.parallelize(List.of(1), data.scaled(20_000)).count());
    all.put("tiny-jobs", Workloads::tinyJobs);
    all.put("wide-shuffle", Workloads::wideShuffle);
    all.put("trivial", data -> data.sc.parallelize(List.of(1, 2, 3)).count());
    return all;
  }

  private static String wordCount(Data data) {
    return Digests.of(
        data.text()
            .flatMap(line -> Arrays.asList(line.split(" ")).iterator())
            .mapToPair(word -> new Tuple2<>(word, 1))
            .reduceByKey(Integer::sum));
  }

  private static String sort(Data data, int count, int valueLength, int repeats) {
    return Digests.inKeyOrder(
        data.pairs(
                count,
                (random, index) ->
                    new Tuple2<>(
                        Data.letters(random, 10),
                        Data.letters(random, valueLength).repeat(repeats)))
            .sortByKey());
  }

  private static String join(Data data) {
    int customers = data.scaled(1_000_000);
    JavaPairRDD<Long, Double> orders =
        data.pairs(
            8_000_000,
            (random, index) -> new Tuple2<>(random.nextLong(customers), random.nextDouble()));
    return Digests.of(orders.join(names(data)));
  }

  private static String skewedJoin(Data data) {
    int customers = data.scaled(1_000_000);
    JavaPairRDD<Long, Integer> orders =
        data.pairs(
            8_000_000,
            (random, index) ->
                new Tuple2<>(
                    random.nextBoolean() ? 7L : Data.zipf(random, customers), random.nextInt()));
    return Digests.of(orders.join(names(data)));
  }

  private static JavaPairRDD<Long, String> names(Data data) {
    return data.pairs(1_000_000, (random, index) -> new Tuple2<>(index, Data.letters(random, 12)));
  }

  private static String group(Data data) {
    int keys = data.scaled(500_000);
    return Digests.of(
        data.pairs(
                15_000_000,
                (random, index) -> new Tuple2<>(random.nextInt(keys), random.nextLong()))
            .groupByKey());
  }

  private static String reduce(Data data, int count, int keys) {
    return Digests.of(
        data.pairs(
                count, (random, index) -> new Tuple2<>(random.nextLong(keys), random.nextLong(100)))
            .reduceByKey(Long::sum));
  }

  private static String pageRank(Data data) {
    int pages = data.scaled(300_000);
    JavaPairRDD<Integer, Iterable<Integer>> links =
        data.pairs(
                3_000_000,
                (random, index) -> new Tuple2<>(random.nextInt(pages), random.nextInt(pages)))
            .distinct()
            .groupByKey()
            .cache();
    JavaPairRDD<Integer, Double> ranks = links.mapValues(targets -> 1.0);
    for (int round = 0; round < 8; round++) {
      ranks =
          links
              .join(ranks)
              .values()
              .flatMapToPair(
                  page -> {
                    List<Integer> targets = new ArrayList<>();
                    page._1().forEach(targets::add);
                    List<Tuple2<Integer, Double>> shares = new ArrayList<>();
                    targets.forEach(
                        target -> shares.add(new Tuple2<>(target, page._2() / targets.size())));
                    return shares.iterator();
                  })
              .reduceByKey(Double::sum)
              .mapValues(sum -> 0.15 + 0.85 * sum);
    }
    double squares = ranks.values().map(rank -> rank * rank).reduce(Double::sum);
    links.unpersist(true);
    return Digests.rounded(squares);
  }

  private static String serializedCache(Data data) {
    JavaPairRDD<String, Long> cached =
        data.pairs(6_000_000, (random, index) -> new Tuple2<>(Data.letters(random, 12), index))
            .persist(StorageLevel.MEMORY_ONLY_SER());
    List<Long> counts = new ArrayList<>();
    for (char letter : "abcde".toCharArray()) {
      counts.add(cached.filter(pair -> pair._1().charAt(0) == letter).count());
    }
    cached.unpersist(true);
    return counts.toString();
  }

  private static String textInAndOut(Data data) {
    String output = data.output();
    data.text()
        .filter(line -> line.length() > 80)
        .map(line -> line.replace(' ', ','))
        .saveAsTextFile(output);
    return Digests.of(data.sc.textFile(output));
  }

  private static long tinyJobs(Data data) {
    long total = 0;
    for (int job = 0; job < data.scaled(300); job++) {
      int modulus = 2 + job % 7;
      total +=
          data.sc
              .parallelize(Data.range(100), 2)
              .mapToPair(n -> new Tuple2<>(n % modulus, n))
              .reduceByKey(Integer::sum)
              .count();
    }
    return total;
  }

  private static String wideShuffle(Data data) {
    int width = data.scaled(500);
    return Digests.of(
        data.sc
            .parallelize(Data.range(width), width)
            .flatMapToPair(
                task ->
                    Data.range(2 * width).stream().map(key -> new Tuple2<>(key, task)).iterator())
            .groupByKey(width));
  }
}
