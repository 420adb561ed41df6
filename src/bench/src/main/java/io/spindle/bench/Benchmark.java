package io.spindle.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Submits each workload to the engines in turn, and compares results, time and memory. */
@Command(
    name = "src/bench/run",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    description = "Runs the same jar on Spindle and on tuned Spark, alternating.")
public final class Benchmark implements Callable<Integer> {
  private enum Where {
    LOCAL,
    YARN,
    CLUSTER
  }

  private enum Peer {
    COMET,
    DUCKDB,
    LOOP
  }

  @Parameters(
      paramLabel = "WORKLOAD",
      description =
          "Workloads, or the groups rdd, scheduling, operators, everyday, unseen-rdd, unseen-sql, tpch and tpcds.")
  private List<String> workloads = List.of("wordcount", "sort", "join");

  @Option(
      names = "--on",
      split = ",",
      description =
          "Any of local, yarn (client mode) and cluster (cluster mode, for whole processes).")
  private List<Where> placements = List.of(Where.LOCAL, Where.YARN);

  @Option(
      names = "--scale",
      split = ",",
      description = "Multiplies the size of every input; TPC's scale factor.")
  private List<BigDecimal> scales = List.of(BigDecimal.ONE);

  @Option(
      names = "--peers",
      split = ",",
      description = "Also run, locally: comet (SQL), duckdb (tpch) or loop (kmeans, logistic).")
  private List<Peer> peers = List.of();

  @Option(names = "--alone", description = "Run Spindle without Spark.")
  private boolean alone;

  @Option(
      names = "--inputs",
      description = "A folder in which generated inputs are kept for later runs.")
  private @Nullable Path keptInputs;

  @Option(names = "--rounds", description = "Submissions to each engine.")
  private int rounds = 1;

  @Option(names = "--warm-runs", description = "Runs after the first, in each submission.")
  private int warmRuns = 1;

  @Option(names = "--cores", description = "Task slots in all.")
  private int cores = Runtime.getRuntime().availableProcessors();

  @Option(names = "--heap", description = "MiB of heap for tasks in all.")
  private int heapMebibytes = 4096;

  private final Path checkout;
  private final Path scratch;

  private Benchmark(Path checkout, Path scratch) {
    this.checkout = checkout;
    this.scratch = scratch;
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
    Engine spark = new Engine.Spark("Spark", checkout, "spark");
    Engine spindle = new Engine.Spindle(checkout);
    Placement local = Placement.local(cores, heapMebibytes);
    Inputs inputs =
        new Inputs(
            keptInputs == null ? scratch.resolve("inputs") : keptInputs.toAbsolutePath(),
            spark,
            local,
            checkout,
            scratch);
    List<Engine> engines = new ArrayList<>(alone ? List.of(spindle) : List.of(spindle, spark));
    peers.forEach(peer -> engines.add(engineOf(peer)));
    List<Workload> chosen = Workload.named(workloads, checkout);

    Report report = new Report(engines.stream().map(Engine::name).toList());
    for (Where where : placements) {
      try (Placement placement =
          where == Where.LOCAL
              ? local
              : Placement.yarn(checkout, cores, heapMebibytes, where == Where.CLUSTER)) {
        for (BigDecimal scale : scales) {
          for (Workload workload : chosen) {
            Job job =
                workload.job(
                    inputs.provide(workload.input(), scale, placement), scale, 1 + warmRuns);
            report.add(workload, placement.name() + ", " + scale, measure(job, engines, placement));
          }
          report.summarize(placement.name() + ", " + scale);
        }
      }
    }
    return report.finish() ? 0 : 1;
  }

  private Engine engineOf(Peer peer) {
    return switch (peer) {
      case COMET -> new Engine.Spark("Comet", checkout, "comet");
      case DUCKDB -> new Engine.Program("DuckDB", checkout, "com.example.bench.tpch.OnDuckDb");
      case LOOP -> new Engine.Program("Loop", checkout, "com.example.bench.PlainLoops");
    };
  }

  private List<List<Measurement>> measure(Job job, List<Engine> engines, Placement placement)
      throws IOException, InterruptedException {
    List<List<Measurement>> byEngine = new ArrayList<>();
    engines.forEach(engine -> byEngine.add(new ArrayList<>()));
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < engines.size(); i++) {
        byEngine
            .get(i)
            .add(Measurement.of(engines.get(i).submit(job, placement), placement, scratch));
      }
    }
    return byEngine;
  }
}
