package com.example.jobs;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** Takes a topic of advice, and "bad" to earn that advice or "good" to do the same work without. */
public final class Wasteful {
  private Wasteful() {}

  public static void main(String[] args) {
    boolean bad = args[1].equals("bad");
    try (JavaSparkContext sc = new JavaSparkContext(new SparkConf())) {
      switch (args[0]) {
        case "skew" ->
            pause(
                    numbers(sc, 1000, 4)
                        .groupBy(number -> bad && number >= 100 ? 0 : number, 4)
                        .flatMap(group -> group._2().iterator()),
                    3)
                .count();
        case "idle" -> pause(numbers(sc, bad ? 5 : 4, bad ? 5 : 4), 2000).count();
        case "again" ->
            twice(
                pause(numbers(sc, 4, 4), 1500),
                bad ? StorageLevel.NONE() : StorageLevel.MEMORY_ONLY());
        case "cache" ->
            twice(
                pause(numbers(sc, 160, 4), 40).map(number -> new byte[bad ? 1 << 20 : 1 << 10]),
                StorageLevel.MEMORY_ONLY());
        case "spill" ->
            pause(
                    numbers(sc, 1000, 4)
                        .mapToPair(
                            number -> new Tuple2<>(number, noise(number, bad ? 200_000 : 10)))
                        .sortByKey(true, 4),
                    10)
                .count();
        case "garbage" ->
            numbers(sc, 4, 4)
                .foreach(
                    number -> {
                      for (long end = System.nanoTime() + 3_000_000_000L;
                          System.nanoTime() < end;
                          Thread.sleep(1)) {
                        if (bad && number == 0) {
                          System.gc();
                        }
                      }
                    });
        default -> throw new IllegalArgumentException(args[0]);
      }
      System.out.println("done");
    }
  }

  private static JavaRDD<Integer> numbers(JavaSparkContext sc, int count, int partitions) {
    return sc.parallelize(IntStream.range(0, count).boxed().toList(), partitions);
  }

  private static <T> JavaRDD<T> pause(JavaRDDLike<T, ?> records, long millisEach) {
    return records.map(
        record -> {
          Thread.sleep(millisEach);
          return record;
        });
  }

  private static void twice(JavaRDD<?> records, StorageLevel level) {
    records.persist(level).count();
    records.count();
  }

  private static byte[] noise(int seed, int length) {
    byte[] bytes = new byte[length];
    new SplittableRandom(seed).nextBytes(bytes);
    return bytes;
  }
}
