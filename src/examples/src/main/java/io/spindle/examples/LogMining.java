package io.spindle.examples;

import io.spindle.examples.input.Input;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * {@code LogMining [PATH|SIZE]}: keeps a log's errors in memory and asks several questions of them.
 * An error is a line with {@code ERROR component: message} in it.
 */
public final class LogMining {
  private static final Pattern ERROR = Pattern.compile("\\bERROR\\s+([^\\s:]+):?\\s*(.*)");
  private static final List<String> COMPONENTS = List.of("web", "web", "web", "db", "db", "mail");

  private record LoggedError(String component, String message) implements Serializable {}

  private LogMining() {}

  public static void main(String[] args) {
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("LogMining"))) {
      JavaRDD<LoggedError> errors =
          Input.lines(context, args, 100_000, LogMining::makeLine)
              .flatMap(LogMining::parse)
              .cache();

      // The first action reads the log; the others read only the cached errors.
      System.out.println("Errors: " + errors.count());
      System.out.println(
          "Timeouts: " + errors.filter(error -> error.message().contains("timeout")).count());
      new TreeMap<>(errors.map(LoggedError::component).countByValue())
          .forEach((component, count) -> System.out.println("In " + component + ": " + count));
    }
  }

  private static Iterator<LoggedError> parse(String line) {
    return ERROR
        .matcher(line)
        .results()
        .map(match -> new LoggedError(match.group(1), match.group(2)))
        .iterator();
  }

  /** One line in 20 is an error, and one error in 4 a timeout. */
  private static String makeLine(SplittableRandom random) {
    String component = COMPONENTS.get(random.nextInt(COMPONENTS.size()));
    if (random.nextInt(20) > 0) {
      return "INFO " + component + ": request served";
    }
    return "ERROR " + component + (random.nextInt(4) == 0 ? ": timeout" : ": connection refused");
  }
}
