package com.example.bench;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Runs workloads and prints a line for each run: {@code RESULT name nanoseconds digest}.
 *
 * <p>The arguments are a working directory, a scale, the number of runs, and workloads. Those named
 * {@code write-*} write the input files of the others.
 */
public final class Run {
  private Run() {}

  public static void main(String[] args) throws Exception {
    Map<String, Workload> workloads = new LinkedHashMap<>(Workloads.all());
    workloads.putAll(Operators.all());
    workloads.putAll(Everyday.all());
    workloads.putAll(Unseen.all());
    workloads.putAll(Flights.all());
    workloads.put("write-flights", Flights::write);
    workloads.put("write-text", Data::writeFiles);
    workloads.put("write-events", Events::write);
    try (JavaSparkContext sc = new JavaSparkContext(new SparkConf().setAppName("benchmark"))) {
      sc.setLogLevel("WARN");
      Data data = new Data(sc, args[0], Double.parseDouble(args[1]));
      awaitExecutors(sc);
      for (String name : Arrays.asList(args).subList(3, args.length)) {
        for (String each : name.equals("operators") ? Operators.all().keySet() : List.of(name)) {
          Workload workload =
              requireNonNull(workloads.get(each), "There is no workload named " + each);
          for (int run = 0; run < Integer.parseInt(args[2]); run++) {
            long start = System.nanoTime();
            Object digest = workload.run(data);
            System.out.println("RESULT " + each + " " + (System.nanoTime() - start) + " " + digest);
            data.deleteOutput();
          }
        }
      }
    }
  }

  /**
   * Waiting for containers is measured by the workload {@code trivial}, and kept out of the rest.
   */
  public static void awaitExecutors(JavaSparkContext sc) {
    int wanted = sc.isLocal() ? 0 : sc.getConf().getInt("spark.executor.instances", 1);
    Set<Long> processes = new HashSet<>();
    while (processes.size() < wanted) {
      processes.addAll(
          sc.parallelize(Collections.nCopies(2 * wanted, 0), 2 * wanted)
              .map(
                  unused -> {
                    Thread.sleep(50);
                    return ProcessHandle.current().pid();
                  })
              .collect());
    }
  }
}
