package io.spindle.client.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.conf.Bytes;
import io.spindle.conf.Settings;
import io.spindle.error.SpindleException;
import io.spindle.yarn.launch.ResourceSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SubmitOptionsTest {
  @TempDir private Path directory;

  @Test
  void flagsOverrideConfWhichOverridesTheFile() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("job.conf"),
            "spark.a 1\nspark.b 1\nspark.yarn.queue 1\nspark.executor.memoryOverhead 1g");

    Settings settings =
        settings(
            "--queue=3",
            "-c",
            "spark.yarn.queue=2",
            "--conf",
            "spark.b=x=2",
            "--conf",
            "spark.yarn.executor.memoryOverhead=2g",
            "--properties-file",
            file.toString());

    assertThat(settings.asMap())
        .containsAllEntriesOf(Map.of("spark.a", "1", "spark.b", "x=2", "spark.yarn.queue", "3"));
    assertThat(settings.get(ResourceSettings.EXECUTOR_OVERHEAD)).isEqualTo(Bytes.mebibytes(2048));
  }

  @ParameterizedTest
  @CsvSource({
    "yarn-cluster, yarn, cluster",
    "yarn-client, yarn, client",
    "yarn, yarn, client",
    "local[3], local[3], client"
  })
  void oldSpellingsOfTheMasterImplyTheMode(String given, String master, String mode) {
    assertThat(settings("--master", given).asMap())
        .containsEntry("spark.master", master)
        .containsEntry("spark.submit.deployMode", mode);
  }

  @ParameterizedTest
  @CsvSource({
    "--master local --deploy-mode cluster, cannot run in cluster mode",
    "--master yarn-cluster --deploy-mode client, cannot run in client mode",
    "--master k8s://x, 'k8s://x'",
    "--executor-memory 449m, at least 450m",
    "--num-executors two, spark.executor.instances",
    "--conf spark.network.timeout=soon, spark.network.timeout",
    "--driver-java-options -Xmx2g, --driver-memory",
    "--py-files a.py, --py-files is not supported",
    "--packages a:b, each must be group:artifact:version",
    "--properties-file absent.conf, does not exist",
  })
  void aMistakeIsNamed(String arguments, String message) {
    assertThatThrownBy(() -> settings(arguments.split(" ", -1)))
        .isInstanceOf(SpindleException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spark.a=é\nspark.b=2\n",
        "\uFEFFspark.a é \r\n\r\n  spark.b:\t2",
        "# note\rspark.a = é\rspark.b 2\r"
      })
  void aFileReadsTheSameHoweverItWasSaved(String text) throws IOException {
    assertThat(PropertiesFiles.read(Files.writeString(directory.resolve("job.conf"), text)))
        .isEqualTo(Map.of("spark.a", "é", "spark.b", "2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "ISO-8859-1"})
  void aFileInAnotherEncodingIsRefused(String encoding) throws IOException {
    Path file = Files.write(directory.resolve("job.conf"), "spark.a=é\n".getBytes(encoding));

    assertThatThrownBy(() -> PropertiesFiles.read(file)).hasMessageContaining("not UTF-8");
  }

  private static Settings settings(String... arguments) {
    SubmitOptions options = new SubmitOptions();
    new CommandLine(CommandLine.Model.CommandSpec.create())
        .addMixin("options", options)
        .parseArgs(arguments);
    return options.settings();
  }
}
