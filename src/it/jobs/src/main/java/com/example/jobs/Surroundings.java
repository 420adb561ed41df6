package com.example.jobs;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Takes a marker directory. Leaves what the driver and a task can see, and the rest of its
 * arguments. It asks for its executors' heap itself, after they may have been started.
 */
public final class Surroundings {
  private Surroundings() {}

  public static void main(String[] args) throws IOException {
    Markers markers = new Markers(args[0]);
    markers.leave("arguments", String.join("|", Arrays.asList(args).subList(1, args.length)));
    try (JavaSparkContext context =
        new JavaSparkContext(new SparkConf().set("spark.executor.memory", "640m"))) {
      markers.leave("driver", describe());
      context.parallelize(List.of(1), 1).foreach(number -> markers.leave("task", describe()));
    }
  }

  private static String describe() throws IOException {
    List<String> facts = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    facts.add("GREETING=" + System.getenv("GREETING"));
    Path file = Path.of(SparkFiles.get("lookup.txt"));
    facts.add("lookup=" + (Files.exists(file) ? Files.readString(file) : null));
    facts.add(
        "library="
            + (Thread.currentThread().getContextClassLoader().getResource("library.txt") != null));
    facts.add("unpacked=" + Files.exists(Path.of("data/inside.txt")));
    return String.join("\n", facts);
  }
}
