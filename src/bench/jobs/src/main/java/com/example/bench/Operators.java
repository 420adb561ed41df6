package com.example.bench;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaDoubleRDD;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Each operator and storage level by itself, on two million records at scale 1. */
final class Operators {
  private static final int RECORDS = 2_000_000;
  private static final int KEYS = 100_000;

  private final Map<String, Workload> all = new LinkedHashMap<>();

  private Operators() {}

  static Map<String, Workload> all() {
    Operators operators = new Operators();
    operators.addNarrow();
    operators.addActions();
    operators.addShuffles();
    operators.addFiles();
    operators.addStorage();
    return operators.all;
  }

  private static JavaRDD<Long> numbers(Data data) {
    return data.records(RECORDS, (random, index) -> random.nextLong(RECORDS));
  }

  private static JavaDoubleRDD doubles(Data data) {
    return numbers(data).mapToDouble(number -> number);
  }

  private static JavaPairRDD<Integer, Long> pairs(Data data) {
    return data.pairs(RECORDS, (random, index) -> new Tuple2<>(random.nextInt(KEYS), index));
  }

  private static JavaPairRDD<Integer, String> lookupTable(Data data) {
    return data.pairs(
        KEYS, (random, index) -> new Tuple2<>((int) (3 * index / 2), Data.letters(random, 8)));
  }

  private void addNarrow() {
    all.put(
        "map,filter",
        data -> Digests.of(numbers(data).map(n -> n + 1).filter(n -> n % 3 > 0).map(n -> 2 * n)));
    all.put("flatMap", data -> Digests.of(numbers(data).flatMap(n -> List.of(n, -n).iterator())));
    all.put(
        "mapPartitions",
        data ->
            Digests.of(
                numbers(data)
                    .mapPartitionsWithIndex((index, records) -> records, false)
                    .mapPartitions(records -> records)));
    all.put(
        "mapValues,keyBy",
        data ->
            Digests.of(
                numbers(data)
                    .keyBy(n -> n % 7)
                    .mapValues(n -> -n)
                    .flatMapValues(n -> List.of(n).iterator())));
    all.put("glom", data -> Digests.of(numbers(data).glom().map(List::size)));
    all.put("union", data -> Digests.of(numbers(data).union(numbers(data))));
    all.put("coalesce", data -> Digests.of(numbers(data).coalesce(2)));
    all.put(
        "cartesian",
        data ->
            Digests.of(
                data.sc
                    .parallelize(Data.range(data.scaled(2_000)), 2)
                    .cartesian(data.sc.parallelize(Data.range(2_000), 2))));
    all.put("zip", data -> Digests.of(numbers(data).zip(numbers(data))));
    all.put(
        "zipPartitions",
        data -> Digests.of(numbers(data).zipPartitions(numbers(data), (first, second) -> second)));
    all.put("zipWithIndex", data -> Digests.of(numbers(data).zipWithIndex()));
    all.put("zipWithUniqueId", data -> Digests.of(numbers(data).zipWithUniqueId()));
    all.put("sample", data -> isAboutATenth(numbers(data).sample(false, 0.1, 1).count(), data));
    all.put(
        "sample-replacing",
        data -> isAboutATenth(numbers(data).sample(true, 0.1, 1).count(), data));
    all.put(
        "sampleByKey",
        data ->
            isAboutATenth(
                numbers(data)
                    .keyBy(n -> n % 2)
                    .sampleByKey(false, Map.of(0L, 0.1, 1L, 0.1), 1)
                    .count(),
                data));
    all.put(
        "sampleByKeyExact",
        data ->
            numbers(data)
                .keyBy(n -> n % 2)
                .sampleByKeyExact(false, Map.of(0L, 0.1, 1L, 0.1), 1)
                .count());
    all.put(
        "randomSplit",
        data ->
            Arrays.stream(numbers(data).randomSplit(new double[] {1, 2}, 1))
                .mapToLong(JavaRDD::count)
                .sum());
    all.put("pipe", data -> Digests.of(numbers(data).pipe("cat")));
  }

  private static boolean isAboutATenth(long count, Data data) {
    return Math.abs(10.0 * count / data.scaled(RECORDS) - 1) < 0.1;
  }

  private void addActions() {
    all.put("count", data -> numbers(data).count());
    all.put("collect", data -> numbers(data).collect().hashCode());
    all.put("collectAsync", data -> numbers(data).collectAsync().get().hashCode());
    all.put(
        "toLocalIterator",
        data -> {
          long[] sum = {0};
          numbers(data).toLocalIterator().forEachRemaining(n -> sum[0] += n);
          return sum[0];
        });
    all.put(
        "parallelize", data -> Digests.of(data.sc.parallelize(Data.range(data.scaled(RECORDS)))));
    all.put("take", data -> numbers(data).filter(n -> n % 100_000 == 0).take(10));
    all.put("takeSample", data -> numbers(data).takeSample(false, 1000, 1).size());
    all.put(
        "top,takeOrdered",
        data -> numbers(data).top(100).hashCode() + numbers(data).takeOrdered(100).hashCode());
    all.put(
        "reduce,fold", data -> numbers(data).reduce(Long::sum) + numbers(data).fold(0L, Long::sum));
    all.put(
        "treeAggregate",
        data ->
            numbers(data).treeAggregate(0L, Long::sum, Long::sum)
                + numbers(data).treeReduce(Long::max));
    all.put("stats", data -> Digests.rounded(doubles(data).stats().stdev()));
    all.put("histogram", data -> Arrays.hashCode(doubles(data).histogram(20)._2()));
    all.put("countByValue", data -> new HashMap<>(pairs(data).keys().countByValue()).hashCode());
    all.put("countByKey", data -> new HashMap<>(pairs(data).countByKey()).hashCode());
    all.put("countApprox", data -> numbers(data).countApprox(60_000).getFinalValue().mean());
    all.put("countApproxDistinct", data -> pairs(data).keys().countApproxDistinct(0.05) > KEYS / 2);
    all.put("collectAsMap", data -> pairs(data).mapToPair(Tuple2::swap).collectAsMap().size());
    all.put(
        "reduceByKeyLocally",
        data -> new HashMap<>(pairs(data).reduceByKeyLocally(Long::sum)).hashCode());
    all.put("lookup", data -> pairs(data).lookup(7).hashCode());
    all.put(
        "foreach,accumulator",
        data -> {
          LongAccumulator sum = data.sc.sc().longAccumulator();
          numbers(data).foreach(sum::add);
          return sum.value();
        });
    all.put(
        "broadcast",
        data -> {
          Broadcast<Map<Integer, String>> names =
              data.sc.broadcast(new HashMap<>(lookupTable(data).collectAsMap()));
          String digest =
              Digests.of(pairs(data).map(pair -> names.value().getOrDefault(pair._1(), "")));
          names.destroy();
          return digest;
        });
  }

  private void addShuffles() {
    all.put("distinct", data -> Digests.of(numbers(data).distinct()));
    all.put("repartition", data -> Digests.of(numbers(data).repartition(5)));
    all.put("partitionBy", data -> Digests.of(pairs(data).partitionBy(new HashPartitioner(5))));
    all.put("reduceByKey", data -> Digests.of(pairs(data).reduceByKey(Long::sum)));
    all.put("foldByKey", data -> Digests.of(pairs(data).foldByKey(0L, Long::sum)));
    all.put(
        "aggregateByKey",
        data ->
            Digests.of(
                pairs(data)
                    .aggregateByKey(
                        new HashSet<Long>(),
                        (set, value) -> {
                          set.add(value % 10);
                          return set;
                        },
                        (first, second) -> {
                          first.addAll(second);
                          return first;
                        })));
    all.put(
        "combineByKey",
        data ->
            Digests.of(
                pairs(data)
                    .combineByKey(
                        value -> new Tuple2<>(value, 1),
                        (sum, value) -> new Tuple2<>(sum._1() + value, sum._2() + 1),
                        (first, second) ->
                            new Tuple2<>(first._1() + second._1(), first._2() + second._2()))));
    all.put(
        "countApproxDistinctByKey",
        data -> numbers(data).keyBy(n -> n % 1000).countApproxDistinctByKey(0.05).count());
    all.put("groupByKey", data -> Digests.of(pairs(data).groupByKey()));
    all.put("groupBy", data -> Digests.of(numbers(data).groupBy(n -> n % 1000)));
    all.put("cogroup", data -> Digests.of(pairs(data).cogroup(lookupTable(data))));
    all.put("innerJoin", data -> Digests.of(pairs(data).join(lookupTable(data))));
    all.put(
        "leftOuterJoin",
        data ->
            Digests.of(
                pairs(data)
                    .leftOuterJoin(lookupTable(data))
                    .mapValues(row -> row._2().orElse(""))));
    all.put(
        "rightOuterJoin",
        data ->
            Digests.of(
                pairs(data)
                    .rightOuterJoin(lookupTable(data))
                    .mapValues(row -> row._1().orElse(0L))));
    all.put(
        "fullOuterJoin",
        data ->
            Digests.of(
                pairs(data)
                    .fullOuterJoin(lookupTable(data))
                    .mapValues(row -> row._1().orElse(0L))));
    all.put("subtract", data -> Digests.of(numbers(data).subtract(numbers(data).map(n -> 2 * n))));
    all.put("subtractByKey", data -> Digests.of(pairs(data).subtractByKey(lookupTable(data))));
    all.put(
        "intersection",
        data -> Digests.of(numbers(data).intersection(numbers(data).map(n -> 2 * n))));
    all.put("sortByKey", data -> Digests.inKeyOrder(pairs(data).sortByKey(false)));
    all.put(
        "sortByKey-comparator",
        data -> Digests.inKeyOrder(pairs(data).sortByKey(new ByLastDigit())));
    all.put(
        "sortBy", data -> Digests.inKeyOrder(numbers(data).sortBy(n -> -n, true, 4).keyBy(n -> n)));
    all.put(
        "repartitionAndSort",
        data ->
            Digests.inKeyOrder(
                pairs(data).repartitionAndSortWithinPartitions(new HashPartitioner(4))));
    all.put("filterByRange", data -> Digests.of(pairs(data).sortByKey().filterByRange(1000, 9000)));
  }

  private static final class ByLastDigit implements Comparator<Integer>, Serializable {
    @Override
    public int compare(Integer first, Integer second) {
      return first % 10 != second % 10 ? first % 10 - second % 10 : first - second;
    }
  }

  private void addFiles() {
    all.put(
        "textFile",
        data -> {
          numbers(data).saveAsTextFile(data.output());
          return Digests.of(data.sc.textFile(data.output()));
        });
    all.put(
        "textFile-gzip",
        data -> {
          pairs(data).keys().saveAsTextFile(data.output(), GzipCodec.class);
          return Digests.of(data.sc.textFile(data.output()));
        });
    all.put(
        "wholeTextFiles,binaryFiles",
        data -> {
          numbers(data).saveAsTextFile(data.output());
          return Digests.of(data.sc.wholeTextFiles(data.output()).values())
              + Digests.of(
                  data.sc.binaryFiles(data.output()).map(file -> file._2().toArray().length));
        });
    all.put(
        "objectFile",
        data -> {
          numbers(data).saveAsObjectFile(data.output());
          return Digests.of(data.sc.objectFile(data.output()));
        });
    all.put(
        "sequenceFile",
        data -> {
          writables(data)
              .saveAsHadoopFile(
                  data.output(),
                  Text.class,
                  LongWritable.class,
                  org.apache.hadoop.mapred.SequenceFileOutputFormat.class);
          return Digests.of(data.sc.sequenceFile(data.output(), Text.class, LongWritable.class));
        });
    all.put(
        "newAPIHadoopFile",
        data -> {
          writables(data)
              .saveAsNewAPIHadoopFile(
                  data.output(),
                  Text.class,
                  LongWritable.class,
                  org.apache.hadoop.mapreduce.lib.output.TextOutputFormat.class);
          return Digests.of(
              data.sc.newAPIHadoopFile(
                  data.output(),
                  org.apache.hadoop.mapreduce.lib.input.TextInputFormat.class,
                  LongWritable.class,
                  Text.class,
                  data.sc.hadoopConfiguration()));
        });
  }

  private static JavaPairRDD<Text, LongWritable> writables(Data data) {
    return pairs(data)
        .mapToPair(pair -> new Tuple2<>(new Text("key" + pair._1()), new LongWritable(pair._2())));
  }

  private void addStorage() {
    for (String level :
        List.of(
            "MEMORY_ONLY",
            "MEMORY_ONLY_2",
            "MEMORY_ONLY_SER",
            "MEMORY_ONLY_SER_2",
            "MEMORY_AND_DISK",
            "MEMORY_AND_DISK_2",
            "MEMORY_AND_DISK_SER",
            "MEMORY_AND_DISK_SER_2",
            "DISK_ONLY",
            "DISK_ONLY_2",
            "DISK_ONLY_3",
            "OFF_HEAP")) {
      all.put(level, data -> readTwice(pairs(data).persist(StorageLevel.fromString(level))));
    }
    all.put(
        "checkpoint",
        data -> {
          data.sc.setCheckpointDir(data.output());
          JavaPairRDD<Integer, Long> pairs = pairs(data);
          pairs.checkpoint();
          return readTwice(pairs);
        });
    all.put(
        "localCheckpoint",
        data -> {
          JavaPairRDD<Integer, Long> pairs = pairs(data);
          pairs.rdd().localCheckpoint();
          return readTwice(pairs);
        });
  }

  private static String readTwice(JavaPairRDD<Integer, Long> stored) {
    String digest = stored.count() + "/" + Digests.of(stored);
    stored.unpersist(true);
    return digest;
  }
}
