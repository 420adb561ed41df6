package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputIT {
  @TempDir private Path directory;

  @Test
  void anUnknownFlagIsNamed() throws Exception {
    assertRefused(
        Spindle.submit("--executor-memroy", "1g").job("WordCount"), 2, "--executor-memroy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--executor-memory", "--driver-memory"})
  void aMalformedSizeIsQuoted(String flag) throws Exception {
    assertRefused(Spindle.submit(flag, "1.5g").job("WordCount"), 1, "'1.5g'", "such as 512m");
  }

  @Test
  void aMissingJarIsNamed() throws Exception {
    Path jar = directory.resolve("absent.jar");
    assertRefused(Spindle.submit("--class", "A", jar), 1, jar + " does not exist");
    assertRefused(Spindle.submit("--jars", jar).job("WordCount"), 1, jar + " does not exist");
  }

  @Test
  void aFileThatIsNoJarIsNamed() throws Exception {
    Path script = Files.writeString(directory.resolve("job.py"), "print(1)");
    assertRefused(Spindle.submit(script), 1, "job.py is not a jar");
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "cluster"})
  void aMissingClassIsNamedBeforeAnythingIsSubmitted(String mode) throws Exception {
    assertRefused(
        Cluster.shared().submit(mode).job("Absent"), 1, "no class com.example.jobs.Absent");
  }

  @Test
  void yarnWithoutItsConfigurationSaysWhatToSet() throws Exception {
    assertRefused(
        Spindle.submit("--master", "yarn-cluster").job("WordCount"), 1, "HADOOP_CONF_DIR");
  }

  @ParameterizedTest
  @CsvSource({
    "client, --executor-memory, 5g, 5632 MiB (5120 heap + 512 overhead) is larger than the 4096 MiB",
    "cluster, --driver-memory, 4g, Lower spark.driver.memory",
    "cluster, --executor-cores, 9, Lower spark.executor.cores",
  })
  void aContainerLargerThanTheClusterAllowsIsRefused(
      String mode, String flag, String value, String message) throws Exception {
    assertRefused(Cluster.shared().submit(mode).with(flag, value).job("WordCount"), 1, message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "cluster"})
  void aMissingInputIsNamed(String mode) throws Exception {
    Cluster cluster = Cluster.shared();
    var input = cluster.newPath();

    Run run = cluster.submit(mode).job("WordCount", input, cluster.newPath()).run().exitsWith(1);

    assertThat(run.err().lines().filter(line -> line.startsWith("spindle: ")))
        .singleElement()
        .asString()
        .contains(input.toString(), "does not exist");
  }

  @Test
  void anExistingOutputIsNamedAndLeftAlone() throws Exception {
    Cluster cluster = Cluster.shared();
    var output = cluster.write("precious");

    assertRefused(
        cluster.submit("local").job("WordCount", cluster.write("a"), output),
        1,
        output.toString(),
        "already exists");
    assertThat(cluster.hdfs().getFileStatus(output).getLen()).isEqualTo("precious".length());
  }

  /** One message, with at most the program's line that led to it. */
  private static void assertRefused(Spindle command, int status, String... phrases)
      throws Exception {
    Run run = command.run().exitsWith(status);

    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines().filter(line -> !line.startsWith("\tat com.example.")))
        .singleElement()
        .asString()
        .startsWith("spindle: ")
        .contains(phrases);
  }
}
