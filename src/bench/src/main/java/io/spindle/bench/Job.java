package io.spindle.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One submission of the jobs' jar.
 *
 * @param options for spark-submit
 */
record Job(List<String> options, String mainClass, List<String> arguments) {
  static Path jarIn(Path checkout) {
    return checkout.resolve("src/bench/jobs/target/jobs.jar");
  }

  /** Everything that follows {@code spark-submit}. */
  List<String> submitArguments(Path checkout, Placement placement) {
    List<String> all = new ArrayList<>(placement.arguments());
    all.addAll(options);
    all.addAll(List.of("--class", mainClass, jarIn(checkout).toString()));
    all.addAll(arguments);
    return all;
  }
}
