package io.spindle.client.submit;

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

  @Parameters(index = "0", paramLabel = "JAR", description = "The application.")
  private String jar = "";

  @Parameters(index = "1..*", paramLabel = "ARG", description = "The application's arguments.")
  private List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    return Launcher.report(new Launcher(options.settings(), jar, mainClass, arguments).run());
  }
}
