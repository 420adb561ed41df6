package io.spindle.client;

import io.spindle.catalog.SettingCatalog;
import io.spindle.conf.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileUtil;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/**
 * Goes through what a short application does, so that {@code bin/spindle} can keep the classes that
 * this loads in a class-data archive. It touches only a temporary directory.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Main.commandLine("submit").parseArgs("submit", "--conf", "spark.master=local", "job.jar");
    SettingCatalog.check(new Settings(Map.of()));
    Path directory = Files.createTempDirectory("spindle-rehearsal");
    try (JavaSparkContext context =
        new JavaSparkContext(new SparkConf().setMaster("local[2]").setAppName("rehearsal"))) {
      Path input = Files.writeString(directory.resolve("input"), "a b\nb c\n");
      JavaPairRDD<String, Integer> counts =
          context
              .textFile(input.toUri().toString())
              .flatMap(line -> List.of(line.split(" ", -1)).iterator())
              .mapToPair(word -> new Tuple2<>(word, 1))
              .reduceByKey(Integer::sum)
              .cache();
      counts
          .join(counts)
          .sortByKey()
          .saveAsTextFile(directory.resolve("output").toUri().toString());
      counts.groupByKey().collect();
      // These bring in Kryo and, being large enough to compress, LZ4.
      Broadcast<Map<String, Integer>> known = context.broadcast(counts.collectAsMap());
      counts.map(word -> word._1().repeat(4096 * known.value().size())).distinct().count();
    } finally {
      FileUtil.fullyDelete(directory.toFile());
    }
  }
}
