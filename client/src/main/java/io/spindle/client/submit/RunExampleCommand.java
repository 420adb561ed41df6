package io.spindle.client.submit;

import io.spindle.client.mini.Checkout;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Submits a class of the examples' jar by its short name. */
@Command(description = "Runs an example, with spark-submit's options.", sortOptions = false)
public final class RunExampleCommand implements Callable<Integer> {
  private static final String PACKAGE = "io.spindle.examples.";

  /** What examples share is in a package below theirs. */
  private static final Pattern EXAMPLE = Pattern.compile("io/spindle/examples/(\\w+)\\.class");

  @Mixin private final SubmitOptions options = new SubmitOptions();

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "NAME",
      description = "The example. Leave it out to list them.")
  private String name = "";

  @Parameters(index = "1..*", paramLabel = "ARG", description = "The example's arguments.")
  private List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Path jar = Checkout.examplesJar();
    String mainClass = PACKAGE + choose(examplesIn(jar));
    return Launcher.report(
        new Launcher(options.settings(), jar.toUri().toString(), mainClass, arguments).run());
  }

  /** PageRank is also pagerank and page-rank. */
  private String choose(List<String> examples) {
    return examples.stream()
        .filter(name.replace("-", "")::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new SpindleException(
                    ErrorCode.INVALID_ARGUMENT,
                    (name.isEmpty() ? "" : "There is no example '" + name + "'. ")
                        + "Name one of "
                        + String.join(", ", examples)
                        + "."));
  }

  private static List<String> examplesIn(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      return file.stream()
          .map(JarEntry::getName)
          .map(EXAMPLE::matcher)
          .filter(Matcher::matches)
          .map(match -> match.group(1))
          .sorted()
          .toList();
    }
  }
}
