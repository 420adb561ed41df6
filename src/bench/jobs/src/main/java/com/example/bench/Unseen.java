package com.example.bench;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.Optional;
import scala.Tuple2;

/** RDD jobs that were written after the tuning, to show how far it carries. */
final class Unseen {
  private Unseen() {}

  static Map<String, Workload> all() {
    return Map.of(
        "inverted-index", Unseen::invertedIndex,
        "top-pages", Unseen::topPages,
        "components", Unseen::components,
        "baskets", Unseen::baskets,
        "reconcile", Unseen::reconcile);
  }

  /** The users who have seen each page. */
  private static String invertedIndex(Data data) {
    return Digests.of(
        data.clicks()
            .map(line -> line.split(",", -1))
            .mapToPair(fields -> new Tuple2<>(fields[2], fields[0]))
            .distinct()
            .groupByKey()
            .mapValues(
                users -> {
                  List<String> sorted = new ArrayList<>();
                  users.forEach(sorted::add);
                  Collections.sort(sorted);
                  return String.join(" ", sorted);
                }));
  }

  /** Each hour's three pages with the most time spent. */
  private static String topPages(Data data) {
    return Digests.of(
        data.clicks()
            .map(line -> line.split(",", -1))
            .mapToPair(
                fields ->
                    new Tuple2<>(
                        new Tuple2<>(Long.parseLong(fields[1]) / 3_600_000, fields[2]),
                        Long.parseLong(fields[3])))
            .reduceByKey(Long::sum)
            .mapToPair(total -> new Tuple2<>(total._1()._1(), total._2()))
            .aggregateByKey(
                new TreeSet<Long>(),
                (top, millis) -> keepThree(top, List.of(millis)),
                Unseen::keepThree)
            .mapValues(TreeSet::toString));
  }

  @SuppressWarnings("NonApiType") // The type of the combiner.
  private static TreeSet<Long> keepThree(TreeSet<Long> top, Collection<Long> more) {
    top.addAll(more);
    while (top.size() > 3) {
      top.pollFirst();
    }
    return top;
  }

  /** Four rounds of spreading the least label along edges. */
  private static String components(Data data) {
    int vertices = data.scaled(500_000);
    JavaPairRDD<Long, Long> edges =
        data.pairs(
                1_500_000,
                (random, index) ->
                    new Tuple2<>(random.nextLong(vertices), random.nextLong(vertices)))
            .partitionBy(new HashPartitioner(Data.PARTITIONS))
            .cache();
    JavaPairRDD<Long, Long> labels =
        edges.keys().distinct().mapToPair(vertex -> new Tuple2<>(vertex, vertex));
    for (int round = 0; round < 4; round++) {
      labels =
          edges
              .join(labels)
              .mapToPair(Tuple2::_2)
              .union(labels)
              .reduceByKey(Math::min, Data.PARTITIONS);
    }
    String digest = Digests.of(labels);
    edges.unpersist(true);
    return digest;
  }

  /** Pairs of products that are often bought together. */
  private static String baskets(Data data) {
    return Digests.inKeyOrder(
        data.records(
                800_000,
                (random, index) ->
                    IntStream.generate(() -> Data.zipf(random, 3_000))
                        .limit(6)
                        .distinct()
                        .sorted()
                        .toArray())
            .flatMapToPair(
                basket -> {
                  List<Tuple2<Tuple2<Integer, Integer>, Integer>> pairs = new ArrayList<>();
                  for (int i = 0; i < basket.length; i++) {
                    for (int j = i + 1; j < basket.length; j++) {
                      pairs.add(new Tuple2<>(new Tuple2<>(basket[i], basket[j]), 1));
                    }
                  }
                  return pairs.iterator();
                })
            .reduceByKey(Integer::sum)
            .filter(pair -> pair._2() >= 5)
            .mapToPair(Tuple2::swap)
            .sortByKey(false));
  }

  /** Not a record, which Spark's Kryo cannot serialize. */
  private static final class Entry implements Serializable {
    private static final long serialVersionUID = 1;

    private final String account;
    private final long cents;

    Entry(String account, long cents) {
      this.account = account;
      this.cents = cents;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Entry that && account.equals(that.account) && cents == that.cents;
    }

    @Override
    public int hashCode() {
      return 31 * account.hashCode() + Long.hashCode(cents);
    }
  }

  /** The entries on which two ledgers disagree. */
  private static String reconcile(Data data) {
    return Digests.of(
        ledger(data, 2_000_000, 97)
            .fullOuterJoin(ledger(data, 1_900_000, 89))
            .filter(entry -> !entry._2()._1().equals(entry._2()._2()))
            .mapValues(both -> centsOf(both._1()) - centsOf(both._2())));
  }

  private static long centsOf(Optional<Entry> entry) {
    return entry.isPresent() ? entry.get().cents : 0;
  }

  private static JavaPairRDD<String, Entry> ledger(Data data, int count, int errorEvery) {
    return data.pairs(
        count,
        (random, index) ->
            new Tuple2<>(
                "TX" + Long.toHexString(index * 0x9E3779B97F4A7C15L),
                new Entry(
                    "AC" + index % 5_000, index % 10_000 + (index % errorEvery == 0 ? 1 : 0))));
  }
}
