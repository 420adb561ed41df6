package io.spindle.client.mini;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileUtil;

/**
 * A mini cluster in a child JVM and a temporary directory. Both go when this is closed or this JVM
 * ends; even after SIGKILL, since the child watches its standard input.
 */
final class MiniClusterProcess implements AutoCloseable {
  private final Path directory;
  private final Process process;

  /** Returns at once, while the cluster starts. */
  MiniClusterProcess(ClusterOptions options) throws IOException {
    Map<String, String> properties = options.hadoopProperties();
    String classPath =
        Checkout.file("src/minicluster/target/spindle-minicluster.jar")
            + File.pathSeparator
            + Files.readString(Checkout.file("src/minicluster/target/classpath.txt")).strip();
    String javaHome = System.getProperty("java.home");
    directory = Files.createTempDirectory("spindle-cluster-");
    Path temporary = Files.createDirectory(directory.resolve("tmp"));
    List<String> command =
        new ArrayList<>(
            List.of(
                javaHome + "/bin/java",
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:+DisplayVMOutputToStderr",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporary,
                "io.spindle.minicluster.MiniCluster",
                directory.toString(),
                Integer.toString(options.nodes())));
    properties.forEach((key, value) -> command.add(key + "=" + value));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("CLASSPATH", classPath);
    // Containers inherit these. They must get this JDK, and hear of no other cluster.
    builder.environment().put("JAVA_HOME", javaHome);
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("HADOOP_") || name.startsWith("YARN_"));
    process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  /** Waits until the cluster is up, and returns its HADOOP_CONF_DIR. */
  Path awaitConfiguration() throws IOException {
    String line = process.inputReader(StandardCharsets.UTF_8).readLine();
    if (line == null) {
      throw new SpindleException(
          ErrorCode.SUBMISSION_FAILED, "The mini cluster did not start. Its error is above.");
    }
    return Path.of(line);
  }

  void awaitEnd() {
    process.onExit().join();
  }

  @Override
  public synchronized void close() {
    process.destroy();
    awaitEnd();
    FileUtil.fullyDelete(directory.toFile());
  }
}
