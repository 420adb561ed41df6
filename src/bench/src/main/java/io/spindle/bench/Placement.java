package io.spindle.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.hadoop.HdfsPolling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/** Where the engines run, with the same cores and heap. */
final class Placement implements AutoCloseable {
  private final String name;
  private final List<String> arguments;
  private final @Nullable Process cluster;
  private final String hadoopConfiguration;
  private final Set<Path> published = new HashSet<>();

  private Placement(
      String name, List<String> arguments, @Nullable Process cluster, String hadoopConfiguration) {
    this.name = name;
    this.arguments = arguments;
    this.cluster = cluster;
    this.hadoopConfiguration = hadoopConfiguration;
  }

  static Placement local(int cores, int heapMebibytes) {
    return new Placement(
        "local",
        List.of("--master", "local[" + cores + "]", "--driver-memory", heapMebibytes + "m"),
        null,
        "");
  }

  /** The mini cluster, with an executor for each core, so that shuffles cross processes. */
  static Placement yarn(Path checkout, int cores, int heapMebibytes, boolean clusterMode)
      throws IOException {
    Process cluster =
        new ProcessBuilder(
                checkout.resolve("bin/spindle").toString(),
                "mini-cluster",
                "--until-eof",
                "--node-memory",
                (heapMebibytes + 2048) + "m")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String assignment = cluster.inputReader(UTF_8).readLine();
    if (assignment == null) {
      throw new IOException(
          "The mini cluster did not start. Run bin/spindle mini-cluster to see why.");
    }
    List<String> arguments =
        List.of(
            "--master",
            "yarn",
            "--deploy-mode",
            clusterMode ? "cluster" : "client",
            "--driver-memory",
            "1g",
            "--num-executors",
            String.valueOf(cores),
            "--executor-cores",
            "1",
            "--executor-memory",
            heapMebibytes / cores + "m");
    return new Placement(
        clusterMode ? "cluster" : "yarn",
        arguments,
        cluster,
        assignment.substring(assignment.indexOf('=') + 1));
  }

  String name() {
    return name;
  }

  List<String> arguments() {
    return arguments;
  }

  /** Where jobs find a local directory's files: on the cluster, in a copy on HDFS. */
  String publish(Path directory) throws IOException {
    if (cluster == null) {
      return directory.toString();
    }
    String copy = "/benchmark/" + directory.getFileName();
    if (published.add(directory)) {
      Configuration configuration = new Configuration();
      for (String file : List.of("core-site.xml", "hdfs-site.xml")) {
        configuration.addResource(new org.apache.hadoop.fs.Path(hadoopConfiguration, file));
      }
      HdfsPolling.startSooner(configuration);
      try (FileSystem hdfs = FileSystem.newInstance(configuration)) {
        hdfs.copyFromLocalFile(
            new org.apache.hadoop.fs.Path(directory.toUri()), new org.apache.hadoop.fs.Path(copy));
      }
    }
    return copy;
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
