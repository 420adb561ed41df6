package com.example.jobs;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Takes a number of records of 1,000 random bytes. Prints how many came out intact and in order.
 */
public final class LargeSort {
  private static final int MAP_TASKS = 4;
  private static final int RECORD_BYTES = 1000;

  private LargeSort() {}

  public static void main(String[] args) {
    long perTask = Long.parseLong(args[0]) / MAP_TASKS;
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
      List<long[]> runs =
          context
              .parallelize(IntStream.range(0, MAP_TASKS).boxed().toList(), MAP_TASKS)
              .flatMap(seed -> new SplittableRandom(seed).longs(perTask).iterator())
              .mapToPair(key -> new Tuple2<>(key, valueOf(key)))
              .sortByKey(true, 2)
              .mapPartitions(records -> List.of(summarize(records)).iterator())
              .collect();
      if (runs.get(0)[2] > runs.get(1)[1]) {
        throw new IllegalStateException("The partitions overlap");
      }
      System.out.println(runs.stream().mapToLong(run -> run[0]).sum());
    }
  }

  private static byte[] valueOf(long key) {
    byte[] value = new byte[RECORD_BYTES];
    new SplittableRandom(key).nextBytes(value);
    return value;
  }

  /** Returns the count, the first key and the last. */
  private static long[] summarize(Iterator<Tuple2<Long, byte[]>> records) {
    long count = 0;
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;
    while (records.hasNext()) {
      Tuple2<Long, byte[]> record = records.next();
      long key = record._1();
      if (key < last || !Arrays.equals(record._2(), valueOf(key))) {
        throw new IllegalStateException("Record " + count + " is out of order or damaged");
      }
      first = Math.min(first, key);
      last = key;
      count++;
    }
    return new long[] {count, first, last};
  }
}
