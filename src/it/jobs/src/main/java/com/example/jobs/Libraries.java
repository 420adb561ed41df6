package com.example.jobs;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Takes a marker directory and class names. Leaves the jar that each class comes from, in the
 * driver and in a task, and then uses the engine's own Kryo, Jackson, Netty, Parquet and Commons
 * Math.
 */
public final class Libraries {
  private Libraries() {}

  public static void main(String[] args) throws Exception {
    Markers markers = new Markers(args[0]);
    List<String> names =
        List.of(args).subList(1, args.length).stream().collect(Collectors.toList());
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      JavaSparkContext context = new JavaSparkContext(spark.sparkContext());
      markers.leave("driver", origins(names));
      context.parallelize(List.of(1), 1).foreach(number -> markers.leave("task", origins(names)));
      long sets =
          context
              .parallelize(List.of(1, 2, 3), 2)
              .map(number -> new TreeSet<>(List.of(number)))
              .repartition(2)
              .countApproxDistinct(0.01);
      String table = new File(args[0]).toURI() + "../table";
      Dataset<Row> rows =
          spark.range(10).selectExpr("id", "to_json(named_struct('a', id)) AS text");
      rows.write().parquet(table);

      long parquet =
          spark
              .read()
              .parquet(table)
              .where("id >= 0 AND get_json_object(text, '$.a') = id")
              .count();
      long json = rows.where("from_json(text, 'a INT').a = id").count();

      long sampled =
          rows.sample(true, 5.0, 1).count() * rows.javaRDD().sample(true, 5.0, 1).count();
      markers.leave("result", sets + " " + parquet + " " + json + " " + (sampled > 0));
    }
  }

  private static String origins(List<String> names) throws ClassNotFoundException {
    List<String> jars = new ArrayList<>(List.of("jdk=" + System.getProperty("chosenJdk")));
    for (String name : names) {
      jars.add(
          new File(
                  Class.forName(name).getProtectionDomain().getCodeSource().getLocation().getPath())
              .getName());
    }
    return String.join("\n", jars);
  }
}
