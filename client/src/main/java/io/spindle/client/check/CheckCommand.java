package io.spindle.client.check;

import io.spindle.linkage.Gap;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints the gaps by calling class. Exits with 1 if there are any. */
@Command(description = "Lists what jars need of Spark that Spindle lacks, without running them.")
public final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec command = CommandSpec.create();

  @Parameters(
      arity = "1..*",
      paramLabel = "JAR",
      description = "The application and its libraries.")
  private List<Path> jars = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Map<String, List<Gap>> gaps = ApplicationJars.gapsByCaller(jars);
    PrintWriter out = command.commandLine().getOut();
    if (gaps.isEmpty()) {
      out.printf(
          "Spindle has all of Spark that is used in %s.%n",
          jars.stream().map(Path::toString).collect(Collectors.joining(", ")));
    }
    gaps.forEach(
        (caller, found) -> {
          out.println(caller);
          found.stream()
              .map(Gap::describe)
              .distinct()
              .sorted()
              .forEach(line -> out.println("  " + line));
        });
    out.flush();
    return gaps.isEmpty() ? 0 : 1;
  }
}
