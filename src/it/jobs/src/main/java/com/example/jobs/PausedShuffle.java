package com.example.jobs;

import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Takes a marker directory. Has two executors write map output, waits for a "resume" marker, and
 * then reduces. Each run of a map task leaves a "map" marker with its partition.
 */
public final class PausedShuffle {
  private static final int MAP_TASKS = 8;

  private PausedShuffle() {}

  public static void main(String[] args) throws Exception {
    Markers markers = new Markers(args[0]);
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
      JavaPairRDD<Integer, Long> sums =
          context
              .parallelize(IntStream.range(0, MAP_TASKS).boxed().toList(), MAP_TASKS)
              .flatMap(
                  partition -> {
                    markers.leave("map", partition.toString());
                    markers.leave(
                        "service",
                        System.getenv().getOrDefault("NM_AUX_SERVICE_spindle_shuffle", ""));
                    markers.await("map", 2);
                    return IntStream.range(partition * 1000, (partition + 1) * 1000).iterator();
                  })
              .mapToPair(number -> new Tuple2<>(number % 4, (long) number))
              .reduceByKey(Long::sum, 4);
      sums.take(1);
      markers.leave("paused", "");
      markers.await("resume", 1);
      markers.leave(
          "result", sums.collect().stream().map(Tuple2::toString).sorted().toList().toString());
    }
  }
}
