package io.spindle.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Something that can run a job. */
interface Engine {
  String name();

  ProcessBuilder submit(Job job, Placement placement) throws IOException, InterruptedException;

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Spindle, with no settings of its own. */
  record Spindle(Path checkout) implements Engine {
    @Override
    public String name() {
      return "Spindle";
    }

    @Override
    public ProcessBuilder submit(Job job, Placement placement) {
      List<String> command =
          new ArrayList<>(List.of(checkout.resolve("bin/spindle").toString(), "submit"));
      command.addAll(job.submitArguments(checkout, placement));
      return placement.prepare(new ProcessBuilder(command));
    }
  }

  /**
   * A program of the jobs' jar that does the same work without Spark's API, given the same
   * arguments.
   */
  record Program(String name, Path checkout, String mainClass) implements Engine {
    @Override
    public ProcessBuilder submit(Job job, Placement placement) {
      String classPath =
          Job.jarIn(checkout) + ":" + checkout.resolve("src/bench/duckdb/target/jars") + "/*";
      List<String> command =
          new ArrayList<>(List.of(java(), "-XX:+UseParallelGC", "-cp", classPath, mainClass));
      command.addAll(job.arguments());
      return new ProcessBuilder(command);
    }
  }

  /**
   * Spark, tuned, and on YARN spared the upload of its jars.
   *
   * @param folder under src/bench, with its settings and its jars
   */
  record Spark(String name, Path checkout, String folder) implements Engine {
    private Path home() {
      return checkout.resolve("src/bench").resolve(folder).resolve("target");
    }

    /** As Spark's own script does, asks its launcher for the command. That time is not counted. */
    @Override
    public ProcessBuilder submit(Job job, Placement placement)
        throws IOException, InterruptedException {
      List<String> ask =
          new ArrayList<>(
              List.of(
                  java(),
                  "-cp",
                  home() + "/jars/*",
                  "org.apache.spark.launcher.Main",
                  "org.apache.spark.deploy.SparkSubmit"));
      ask.addAll(
          List.of(
              "--properties-file",
              home().resolveSibling("tuned.conf").toString(),
              "--conf",
              "spark.yarn.jars=local:" + home() + "/jars/*"));
      ask.addAll(job.submitArguments(checkout, placement));
      Process launcher =
          withEnvironment(placement.prepare(new ProcessBuilder(ask)))
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      String answer = new String(launcher.getInputStream().readAllBytes(), UTF_8);
      if (launcher.waitFor() != 0) {
        throw new IOException("Spark's launcher refused " + job);
      }
      return withEnvironment(
          placement.prepare(
              new ProcessBuilder(answer.substring(answer.indexOf('\n') + 1).split("\0"))));
    }

    private ProcessBuilder withEnvironment(ProcessBuilder process) {
      process
          .environment()
          .putAll(
              Map.of(
                  "SPARK_HOME",
                  home().toString(),
                  "SPARK_SCALA_VERSION",
                  "2.13",
                  "SPARK_LOCAL_IP",
                  "127.0.0.1",
                  "SPARK_LOCAL_HOSTNAME",
                  "localhost"));
      return process;
    }
  }
}
