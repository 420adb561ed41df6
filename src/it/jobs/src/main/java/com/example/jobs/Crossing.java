package com.example.jobs;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Takes a marker directory. Two executors each write map output and each read the other's. It
 * prints how many bytes arrived, and on how many hosts.
 */
public final class Crossing {
  private Crossing() {}

  public static void main(String[] args) {
    Markers markers = new Markers(args[0]);
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
      List<Tuple2<String, Integer>> received =
          context
              .parallelize(List.of(0, 1), 2)
              .flatMapToPair(
                  seed -> {
                    meet(markers, "map");
                    byte[] bytes = new byte[500_000];
                    new Random(seed).nextBytes(bytes);
                    return List.of(new Tuple2<>(0, bytes), new Tuple2<>(1, bytes)).iterator();
                  })
              .groupByKey(2)
              .map(
                  group -> {
                    meet(markers, "reduce");
                    int count = 0;
                    for (byte[] bytes : group._2()) {
                      count += bytes.length;
                    }
                    return new Tuple2<>(System.getenv("NM_HOST"), count);
                  })
              .collect();
      System.out.println(
          received.stream().mapToInt(Tuple2::_2).sum()
              + " "
              + received.stream().map(Tuple2::_1).distinct().count());
    }
  }

  private static void meet(Markers markers, String kind) throws IOException, InterruptedException {
    markers.leaveOnce(kind);
    markers.await(kind, 2);
  }
}
