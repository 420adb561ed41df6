package io.spindle.client.submit;

import io.spindle.catalog.KeyAdvice;
import io.spindle.conf.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Does what spark-submit does. */
@Command(description = "Runs an application, with spark-submit's options.", sortOptions = false)
public final class SubmitCommand implements Callable<Integer> {
  @Mixin private final SubmitOptions options = new SubmitOptions();

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "The main class, if not the one in the jar's manifest.")
  private @Nullable String mainClass;

  @Option(
      names = "--dry-run",
      description = "Print the containers that it would ask for, and whether they fit.")
  private boolean dryRun;

  @Parameters(index = "0", paramLabel = "JAR", description = "The application.")
  private String jar = "";

  @Parameters(index = "1..*", paramLabel = "ARG", description = "The application's arguments.")
  private List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Settings settings = options.settings();
    if (dryRun) {
      KeyAdvice.on(settings).forEach(System.err::println);
      return new DryRun(settings).print() ? 0 : 1;
    }
    return Launcher.report(new Launcher(settings, jar, mainClass, arguments).run());
  }
}
