package io.spindle.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where both engines run, with the same cores and heap. */
final class Placement implements AutoCloseable {
  private final List<String> arguments;
  private final String directory;
  private final @Nullable Process cluster;
  private final String hadoopConfiguration;

  private Placement(
      List<String> arguments,
      String directory,
      @Nullable Process cluster,
      String hadoopConfiguration) {
    this.arguments = arguments;
    this.directory = directory;
    this.cluster = cluster;
    this.hadoopConfiguration = hadoopConfiguration;
  }

  static Placement local(Path scratch, int cores, int heapMebibytes) {
    return new Placement(
        List.of("--master", "local[" + cores + "]", "--driver-memory", heapMebibytes + "m"),
        scratch.resolve("data").toString(),
        null,
        "");
  }

  /**
   * Client mode on the mini cluster, with an executor for each core, so that shuffles cross
   * sockets.
   */
  static Placement yarn(Path checkout, int cores, int heapMebibytes) throws IOException {
    Process cluster =
        new ProcessBuilder(
                checkout.resolve("bin/spindle").toString(),
                "mini-cluster",
                "--until-eof",
                "--node-memory",
                (heapMebibytes + 2048) + "m")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String assignment = cluster.inputReader(StandardCharsets.UTF_8).readLine();
    if (assignment == null) {
      throw new IOException(
          "The mini cluster did not start. Run bin/spindle mini-cluster to see why.");
    }
    List<String> arguments =
        List.of(
            "--master",
            "yarn",
            "--driver-memory",
            "1g",
            "--num-executors",
            String.valueOf(cores),
            "--executor-cores",
            "1",
            "--executor-memory",
            heapMebibytes / cores + "m");
    return new Placement(
        arguments, "/benchmark", cluster, assignment.substring(assignment.indexOf('=') + 1));
  }

  String name() {
    return cluster == null ? "local" : "yarn";
  }

  List<String> arguments() {
    return arguments;
  }

  /** For the workloads' files. */
  String directory() {
    return directory;
  }

  ProcessBuilder prepare(ProcessBuilder process) {
    process.environment().remove("HADOOP_CONF_DIR");
    if (cluster != null) {
      process.environment().put("HADOOP_CONF_DIR", hadoopConfiguration);
    }
    return process;
  }

  /** The processes in YARN's containers, which lie below the launcher and its daemon JVM. */
  Stream<ProcessHandle> containers() {
    return cluster == null
        ? Stream.empty()
        : cluster.children().flatMap(ProcessHandle::descendants);
  }

  @Override
  public void close() throws IOException {
    if (cluster != null) {
      cluster.getOutputStream().close();
      cluster.onExit().join();
    }
  }
}
