package io.spindle.client.submit;

import io.spindle.conf.Settings;
import io.spindle.yarn.launch.ProcessSettings;
import io.spindle.yarn.launch.ResourceSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Tells {@code bin/spindle} how to start the driver, when the settings are too intricate for the
 * script to read. It prints the heap, the library path and each Java option, ending each with a
 * NUL. In cluster mode it prints nothing.
 */
@Command(hidden = true)
public final class DriverJvmCommand implements Callable<Integer> {
  @Mixin private final SubmitOptions options = new SubmitOptions();

  @Option(names = "--class")
  private @Nullable String unusedClass;

  @Parameters private List<String> unusedArguments = new ArrayList<>();

  @Override
  public Integer call() {
    Settings settings = options.settings();
    if (!Launcher.isClusterMode(settings)) {
      List<String> words = new ArrayList<>();
      words.add(settings.get(ResourceSettings.DRIVER_MEMORY).toMebibytes() + "m");
      words.add(String.join(":", settings.get(ProcessSettings.DRIVER_LIBRARY_PATH)));
      words.addAll(ProcessSettings.driverOptions(settings));
      words.forEach(word -> System.out.print(word + '\0'));
      System.out.flush();
    }
    return 0;
  }
}
