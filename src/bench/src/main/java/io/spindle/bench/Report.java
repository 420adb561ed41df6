package io.spindle.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints a Markdown table, a row at a time. */
final class Report {
  private final List<Double> firstRatios = new ArrayList<>();
  private final List<Double> warmRatios = new ArrayList<>();
  private boolean allEqual = true;

  Report() {
    System.out.println(
        "| Workload | Where | First run: Spark, Spindle | Ratio | Warm: Spark, Spindle | Ratio | Peak MiB: Spark, Spindle |");
    System.out.println("|---|---|---|---|---|---|---|");
  }

  /** A row of medians over the submissions of each engine. */
  void add(
      String workload, Placement placement, List<Measurement> spark, List<Measurement> spindle) {
    List<String> digests =
        Stream.concat(spark.stream(), spindle.stream())
            .flatMap(each -> runsOf(each, workload).stream())
            .map(Measurement.Run::digest)
            .distinct()
            .toList();
    if (digests.size() != 1) {
      allEqual = false;
      System.out.printf("| %s | %s | RESULTS DIFFER: %s |%n", workload, placement.name(), digests);
      return;
    }
    // The trivial job is there to measure everything around a job.
    boolean wholeProcess = workload.equals("trivial");
    Function<Measurement, Stream<Double>> first =
        each ->
            Stream.of(
                wholeProcess ? each.processSeconds() : runsOf(each, workload).get(0).seconds());
    Function<Measurement, Stream<Double>> warm =
        each -> runsOf(each, workload).stream().skip(1).map(Measurement.Run::seconds);
    Function<Measurement, Stream<Double>> peak = each -> Stream.of(each.peakBytes() / 1048576.0);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %s | %.0f, %.0f |%n",
        workload,
        placement.name(),
        compare(median(spark, first), median(spindle, first), firstRatios),
        wholeProcess ? " | " : compare(median(spark, warm), median(spindle, warm), warmRatios),
        median(spark, peak),
        median(spindle, peak));
  }

  private static List<Measurement.Run> runsOf(Measurement measurement, String workload) {
    return requireNonNull(measurement.runs().get(workload), workload);
  }

  private static String compare(double spark, double spindle, List<Double> ratios) {
    ratios.add(spark / spindle);
    return String.format(Locale.ROOT, "%.2f s, %.2f s | %.1fx", spark, spindle, spark / spindle);
  }

  private static double median(
      List<Measurement> measurements, Function<Measurement, Stream<Double>> values) {
    List<Double> sorted = measurements.stream().flatMap(values).sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Returns whether the engines agreed on every result. */
  boolean finish() {
    List<Double> ratios = Stream.concat(firstRatios.stream(), warmRatios.stream()).toList();
    System.out.printf(
        Locale.ROOT,
        "%nGeometric mean %.1fx (first runs %.1fx, warm %.1fx), lowest %.1fx. %s%n",
        geometricMean(ratios),
        geometricMean(firstRatios),
        geometricMean(warmRatios),
        ratios.stream().mapToDouble(Double::doubleValue).min().orElse(0),
        allEqual ? "All results are equal." : "SOME RESULTS DIFFER.");
    return allEqual;
  }

  private static double geometricMean(List<Double> ratios) {
    return Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
  }
}
