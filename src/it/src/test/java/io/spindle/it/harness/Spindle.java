package io.spindle.it.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A command line and its environment. It sees no conf directory or cluster of the developer's. */
public final class Spindle {
  public static final Path CHECKOUT = Path.of(System.getProperty("checkout")).normalize();
  public static final Path JOBS = CHECKOUT.resolve("src/it/jobs/target/jobs.jar");

  private static final Path SCRATCH = CHECKOUT.resolve("src/it/target/runs");

  private final ProcessBuilder process;

  private Spindle(String program) {
    process = new ProcessBuilder(new ArrayList<>(List.of(program)));
    process
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("HADOOP_") || name.startsWith("YARN_"));
    env("JAVA_HOME", System.getProperty("java.home"));
    env("SPINDLE_NO_BUILD", "1");
    env("SPINDLE_CONF_DIR", SCRATCH.resolve("no-conf"));
    env("XDG_CACHE_HOME", SCRATCH.resolve("cache"));
  }

  public static Spindle command(Object... arguments) {
    return new Spindle(CHECKOUT.resolve("bin/spindle").toString()).with(arguments);
  }

  public static Spindle submit(Object... options) {
    Spindle submit = command("submit");
    String jdk = System.getProperty("jobs.java.home");
    return (jdk == null ? submit : submit.env("JAVA_HOME", jdk).conf("spindle.yarn.javaHome", jdk))
        .with(options);
  }

  public static Spindle program(Object program, Object... arguments) {
    return new Spindle(program.toString()).with(arguments);
  }

  /** A JVM of the user's own, without the launcher. */
  public static Spindle java(Object... arguments) {
    return new Spindle(System.getProperty("java.home") + "/bin/java").with(arguments);
  }

  public Spindle with(Object... arguments) {
    Arrays.stream(arguments).map(Object::toString).forEach(process.command()::add);
    return this;
  }

  public Spindle conf(String key, Object value) {
    return with("--conf", key + "=" + value);
  }

  /** Names a class of the jobs' jar, and so comes after every option. */
  public Spindle job(String simpleName, Object... arguments) {
    return with("--class", "com.example.jobs." + simpleName, JOBS).with(arguments);
  }

  public Spindle env(String name, Object value) {
    process.environment().put(name, value.toString());
    return this;
  }

  public Run start() throws IOException {
    Files.createDirectories(SCRATCH);
    return new Run(process, Files.createTempDirectory(SCRATCH, "run"));
  }

  /** Runs the command to its end. */
  public Run run() throws Exception {
    try (Run run = start()) {
      return run.awaitExit();
    }
  }
}
