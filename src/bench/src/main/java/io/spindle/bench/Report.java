package io.spindle.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a Markdown table, a row at a time. Ratios are each other engine's time over Spindle's. */
final class Report {
  private final List<String> engines;
  private final List<Row> all = new ArrayList<>();
  private int summarized;
  private boolean allEqual = true;

  /** Seconds for each engine; NaN where there was no such run. */
  private record Row(double[] first, double[] warm) {}

  /**
   * @param engines Spindle first
   */
  Report(List<String> engines) {
    this.engines = engines;
    System.out.printf("Seconds, ratios and MiB are for: %s%n%n", String.join(", ", engines));
    System.out.println("| Workload | Where, scale | First run | Ratio | Warm | Ratio | Peak MiB |");
    System.out.println("|---|---|---|---|---|---|---|");
  }

  /** Rows of medians over the submissions of each engine. */
  void add(Workload workload, String where, List<List<Measurement>> byEngine) {
    String peaks = join("%.0f", medians(byEngine, each -> Stream.of(each.peakBytes() / 1048576.0)));
    for (String name :
        workload.timesWholeProcess()
            ? Set.of(workload.name())
            : byEngine.get(0).get(0).runs().keySet()) {
      Function<Measurement, Stream<Measurement.Run>> runs =
          each -> each.runs().getOrDefault(name, List.of()).stream();
      List<String> digests =
          byEngine.stream()
              .flatMap(List::stream)
              .flatMap(runs)
              .map(Measurement.Run::digest)
              .distinct()
              .toList();
      // A peer with other types than Spark's gives only a digest's first part, the number of rows.
      if (!digests.stream()
          .allMatch(
              digest -> digests.get(0).equals(digest) || digests.get(0).startsWith(digest + ":"))) {
        allEqual = false;
        System.out.printf("| %s | %s | RESULTS DIFFER: %s |%n", name, where, digests);
        continue;
      }
      Row row =
          new Row(
              medians(
                  byEngine,
                  each ->
                      workload.timesWholeProcess()
                          ? Stream.of(each.processSeconds())
                          : runs.apply(each).limit(1).map(Measurement.Run::seconds)),
              medians(byEngine, each -> runs.apply(each).skip(1).map(Measurement.Run::seconds)));
      all.add(row);
      System.out.printf(
          "| %s | %s | %s | %s | %s | %s | %s |%n",
          name,
          where,
          join("%.2f", row.first),
          join("%.1fx", ratios(row.first)),
          join("%.2f", row.warm),
          join("%.1fx", ratios(row.warm)),
          peaks);
    }
  }

  /** A row with the total times and the mean ratios of the rows since the last such. */
  void summarize(String where) {
    List<Row> rows = all.subList(summarized, all.size());
    summarized = all.size();
    if (rows.size() > 1) {
      List<double[]> first = rows.stream().map(Row::first).toList();
      List<double[]> warm = rows.stream().map(Row::warm).toList();
      System.out.printf(
          "| **total, geometric mean** | %s | %s | %s | %s | %s | |%n",
          where,
          join("%.1f", overRows(first, DoubleStream::sum)),
          join("%.1fx", meanRatios(first)),
          join("%.1f", overRows(warm, DoubleStream::sum)),
          join("%.1fx", meanRatios(warm)));
    }
  }

  /** Returns whether the engines agreed on every result. */
  boolean finish() {
    List<double[]> times = all.stream().flatMap(row -> Stream.of(row.first, row.warm)).toList();
    if (engines.size() > 1 && !times.isEmpty()) {
      System.out.printf(
          "%nFirst and warm runs together: geometric mean %s, lowest %s. %s%n",
          join("%.2fx", meanRatios(times)),
          join(
              "%.2fx",
              overRows(
                  times.stream().map(Report::ratios).toList(),
                  values -> values.min().orElse(Double.NaN))),
          allEqual ? "All results are equal." : "SOME RESULTS DIFFER.");
    }
    return allEqual;
  }

  private static double[] ratios(double[] seconds) {
    return Arrays.stream(seconds).skip(1).map(other -> other / seconds[0]).toArray();
  }

  private static double[] meanRatios(List<double[]> times) {
    return overRows(
        times.stream().map(Report::ratios).toList(),
        values -> Math.exp(values.map(Math::log).average().orElse(Double.NaN)));
  }

  private static double[] overRows(List<double[]> rows, ToDoubleFunction<DoubleStream> reduce) {
    return IntStream.range(0, rows.get(0).length)
        .mapToDouble(
            column ->
                reduce.applyAsDouble(
                    rows.stream().mapToDouble(row -> row[column]).filter(Double::isFinite)))
        .toArray();
  }

  private static String join(String format, double[] values) {
    return Arrays.stream(values)
        .filter(Double::isFinite)
        .mapToObj(value -> String.format(Locale.ROOT, format, value))
        .collect(Collectors.joining(", "));
  }

  private static double[] medians(
      List<List<Measurement>> byEngine, Function<Measurement, Stream<Double>> values) {
    return byEngine.stream()
        .map(measurements -> measurements.stream().flatMap(values).sorted().toList())
        .mapToDouble(
            sorted ->
                sorted.isEmpty()
                    ? Double.NaN
                    : (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2)
        .toArray();
  }
}
