package io.spindle.yarn.launch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts together a container JVM's options: those in jvm.options, its limits, then the user's. */
final class JvmOptions {
  private static final Pattern OTHER_COLLECTOR =
      Pattern.compile("-XX:\\+Use(Serial|G1|Z|Shenandoah|Epsilon)GC");
  private static final Path HUGE_PAGES = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");

  private JvmOptions() {}

  static List<String> of(JvmSpec spec) throws IOException {
    List<String> lines = defaults();
    if (Stream.concat(spec.options().stream(), spec.environment().values().stream())
        .anyMatch(OTHER_COLLECTOR.asPredicate())) {
      lines.removeIf(line -> line.startsWith("-XX:+UseParallelGC"));
    }
    List<String> options = new ArrayList<>();
    lines.forEach(line -> options.addAll(List.of(line.split(" ", -1))));
    // This machine stands in for the node. A Linux node that differs ignores the option silently.
    if (!Files.exists(HUGE_PAGES)) {
      options.remove("-XX:+UseTransparentHugePages");
    }
    options.add("-Xmx" + spec.size().heap() + "m");
    options.add("-XX:MaxDirectMemorySize=" + spec.size().direct() + "m");
    options.add("-Djava.io.tmpdir={{PWD}}/tmp");
    options.add("-Dspark.yarn.app.container.log.dir=<LOG_DIR>");
    options.addAll(spec.options());
    return options;
  }

  private static List<String> defaults() throws IOException {
    try (InputStream in = requireNonNull(JvmOptions.class.getResourceAsStream("jvm.options"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> line.startsWith("-"))
          .collect(Collectors.toCollection(ArrayList::new));
    }
  }
}
