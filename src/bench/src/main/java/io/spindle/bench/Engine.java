package io.spindle.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Something that can run spark-submit's arguments. */
interface Engine {
  ProcessBuilder submit(List<String> arguments, Placement placement)
      throws IOException, InterruptedException;

  /** Spindle, with no settings of its own. */
  record Spindle(Path checkout) implements Engine {
    @Override
    public ProcessBuilder submit(List<String> arguments, Placement placement) {
      List<String> command =
          new ArrayList<>(List.of(checkout.resolve("bin/spindle").toString(), "submit"));
      command.addAll(arguments);
      return placement.prepare(new ProcessBuilder(command));
    }
  }

  /** Spark, tuned, and on YARN spared the upload of its jars. */
  record Spark(Path home, Path tuning) implements Engine {
    /** As Spark's own script does, asks its launcher for the command. That time is not counted. */
    @Override
    public ProcessBuilder submit(List<String> arguments, Placement placement)
        throws IOException, InterruptedException {
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      List<String> ask =
          new ArrayList<>(
              List.of(
                  java,
                  "-cp",
                  home + "/jars/*",
                  "org.apache.spark.launcher.Main",
                  "org.apache.spark.deploy.SparkSubmit"));
      ask.addAll(
          List.of(
              "--properties-file",
              tuning.toString(),
              "--conf",
              "spark.yarn.jars=local:" + home + "/jars/*"));
      ask.addAll(arguments);
      Process launcher =
          withEnvironment(placement.prepare(new ProcessBuilder(ask)))
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      String answer = new String(launcher.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      if (launcher.waitFor() != 0) {
        throw new IOException("Spark's launcher refused " + arguments);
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
                  home.toString(),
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
