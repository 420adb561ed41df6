package io.spindle.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;

/** What one submission times: a program of the jobs' jar, or a whole suite of queries. */
record Workload(String name, Input input) {
  /** The workloads that have these names or are in these groups, as the jobs' jar lists them. */
  static List<Workload> named(List<String> names, Path checkout) throws IOException {
    List<String[]> catalog;
    try (JarFile jar = new JarFile(Job.jarIn(checkout).toFile());
        InputStream in = jar.getInputStream(jar.getEntry("workloads.txt"))) {
      catalog =
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .filter(line -> !line.startsWith("#"))
              .map(line -> line.split(" +", -1))
              .toList();
    }
    List<Workload> chosen = new ArrayList<>();
    for (String name : names) {
      List<Workload> matching =
          catalog.stream()
              .filter(entry -> entry[0].equals(name) || entry[1].equals(name))
              .map(
                  entry -> new Workload(entry[0], Input.valueOf(entry[2].toUpperCase(Locale.ROOT))))
              .toList();
      // Any other name is one of the operators, or else the job refuses it.
      chosen.addAll(matching.isEmpty() ? List.of(new Workload(name, Input.NONE)) : matching);
    }
    return chosen;
  }

  /** Whether it is there to measure everything around a job. */
  boolean timesWholeProcess() {
    return name.startsWith("trivial");
  }

  Job job(String directory, BigDecimal scale, int runs) {
    List<String> arguments = new ArrayList<>(List.of(directory, scale.toString()));
    arguments.addAll(
        input.isSuite()
            ? Collections.nCopies(runs, "time")
            : List.of(timesWholeProcess() ? "1" : String.valueOf(runs), name));
    List<String> options =
        name.equals("operators")
            ? List.of(
                "--conf",
                "spark.memory.offHeap.enabled=true",
                "--conf",
                "spark.memory.offHeap.size=256m")
            : name.equals("larger-than-memory")
                ? List.of("--driver-memory", "512m", "--executor-memory", "512m")
                : List.of();
    return new Job(options, input.mainClass(), arguments);
  }
}
