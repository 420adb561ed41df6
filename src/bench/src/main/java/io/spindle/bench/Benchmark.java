package io.spindle.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Submits each workload to the two engines in turn, and compares results, time and memory. */
@Command(
    name = "src/bench/run",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    description = "Runs the same jar on Spindle and on tuned Spark, alternating.")
public final class Benchmark implements Callable<Integer> {
  private static final String TPCH = "tpch";

  private enum Where {
    LOCAL,
    YARN
  }

  @Parameters(
      paramLabel = "WORKLOAD",
      description =
          "Names from the classes Workloads and Operators; 'operators' stands for all of the latter."
              + " 'tpch' runs the 22 TPC-H queries, with --scale as their scale factor.")
  private List<String> workloads = List.of("wordcount", "sort", "join");

  @Option(names = "--on", split = ",", description = "local, yarn or both.")
  private List<Where> placements = List.of(Where.LOCAL, Where.YARN);

  @Option(names = "--scale", description = "Multiplies the size of every input.")
  private double scale = 1;

  @Option(names = "--rounds", description = "Submissions to each engine.")
  private int rounds = 1;

  @Option(names = "--warm-runs", description = "Runs after the first, in each submission.")
  private int warmRuns = 2;

  @Option(names = "--cores", description = "Task slots in all.")
  private int cores = Runtime.getRuntime().availableProcessors();

  @Option(names = "--heap", description = "MiB of heap for tasks in all.")
  private int heapMebibytes = 4096;

  private final Path checkout;
  private final Path scratch;
  private final Engine spark;
  private final Engine spindle;

  private Benchmark(Path checkout, Path scratch) {
    this.checkout = checkout;
    this.scratch = scratch;
    this.spark =
        new Engine.Spark(
            checkout.resolve("src/bench/spark/target"),
            checkout.resolve("src/bench/spark/tuned.conf"));
    this.spindle = new Engine.Spindle(checkout);
  }

  /** The first two arguments are the checkout and an empty directory. */
  public static void main(String[] args) {
    CommandLine command = new CommandLine(new Benchmark(Path.of(args[0]), Path.of(args[1])));
    System.exit(
        command
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(Arrays.copyOfRange(args, 2, args.length)));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Report report = new Report();
    for (Where where : placements) {
      try (Placement placement =
          where == Where.LOCAL
              ? Placement.local(scratch, cores, heapMebibytes)
              : Placement.yarn(checkout, cores, heapMebibytes)) {
        if (!workloads.stream().allMatch(TPCH::equals)) {
          submit(spindle, placement, "prepare", 1);
        }
        if (workloads.contains(TPCH)) {
          generateTpch(placement);
        }
        for (String workload : workloads) {
          compare(workload, placement, report);
        }
      }
    }
    return report.finish() ? 0 : 1;
  }

  private void compare(String workload, Placement placement, Report report)
      throws IOException, InterruptedException {
    List<Measurement> ofSpark = new ArrayList<>();
    List<Measurement> ofSpindle = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      ofSpark.add(submit(spark, placement, workload, 1 + Math.max(1, warmRuns)));
      ofSpindle.add(submit(spindle, placement, workload, 1 + Math.max(1, warmRuns)));
    }
    ofSpark.get(0).runs().keySet().forEach(name -> report.add(name, placement, ofSpark, ofSpindle));
  }

  /** Spark writes the tables, so that neither engine reads files laid out for Spindle. */
  private void generateTpch(Placement placement) throws IOException, InterruptedException {
    Path generator = checkout.resolve("src/bench/jobs/target/generator/tpch.jar");
    submitTpch(spark, placement, List.of("--jars", generator.toString()), List.of("generate"));
  }

  private Measurement submitTpch(
      Engine engine, Placement placement, List<String> options, List<String> steps)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(placement.arguments());
    arguments.addAll(options);
    arguments.addAll(
        List.of(
            "--class",
            "com.example.bench.tpch.Tpch",
            checkout.resolve("src/bench/jobs/target/jobs.jar").toString()));
    arguments.addAll(List.of(placement.directory() + "/tpch", String.valueOf(scale)));
    arguments.addAll(steps);
    return Measurement.of(engine.submit(arguments, placement), placement, scratch);
  }

  private Measurement submit(Engine engine, Placement placement, String workload, int runs)
      throws IOException, InterruptedException {
    if (workload.equals(TPCH)) {
      return submitTpch(engine, placement, List.of(), Collections.nCopies(runs, "time"));
    }
    List<String> arguments = new ArrayList<>(placement.arguments());
    arguments.addAll(
        List.of(
            "--conf",
            "spark.memory.offHeap.enabled=" + workload.equals("operators"),
            "--conf",
            "spark.memory.offHeap.size=256m"));
    arguments.addAll(
        List.of(
            "--class",
            "com.example.bench.Run",
            checkout.resolve("src/bench/jobs/target/jobs.jar").toString()));
    arguments.addAll(
        List.of(placement.directory(), String.valueOf(scale), String.valueOf(runs), workload));
    return Measurement.of(engine.submit(arguments, placement), placement, scratch);
  }
}
