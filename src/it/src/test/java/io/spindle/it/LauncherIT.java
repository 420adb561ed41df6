package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherIT {
  private static final String AWKWARD = "a b $HOME `id` {{PWD}} {\"x\":{\"y\":1}} it's \\ *";

  @TempDir private Path directory;
  private Markers markers;

  @BeforeEach
  void makeMarkers() throws IOException {
    markers = new Markers(Files.createDirectory(directory.resolve("markers")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "client", "cluster"})
  void argumentsFilesAndJarsArriveIntact(String mode) throws Exception {
    Path lookup =
        Files.writeString(
            Files.createDirectory(directory.resolve("my files")).resolve("lookup.txt"), "found");
    Path library = directory.resolve("my library.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(library))) {
      zip.putNextEntry(new ZipEntry("library.txt"));
    }

    Cluster.shared()
        .submit(mode)
        .with("--files", lookup, "--jars", library)
        .conf("spark.executorEnv.GREETING", "say \"hi\" `now` {\"a\":{}}")
        .conf(
            "spark.executor.extraJavaOptions",
            "'-Djson={\"a\":{\"b\":\"$c d\"}}' -XX:+UseSerialGC -Xshare:on '-Dpwd=a \"$b\\`{{'")
        .job("Surroundings", markers, AWKWARD, "", "--master", "--", "@file")
        .run()
        .succeeds();

    assertThat(markers.only("arguments").content()).isEqualTo(AWKWARD + "||--master|--|@file");
    assertThat(facts("driver"))
        .contains("lookup=found", "library=true", "-XX:+UseParallelGC", "-XX:NewRatio=3");
    assertThat(facts("task")).contains("lookup=found", "library=true");
    if (!mode.equals("local")) {
      assertThat(facts("task"))
          .contains(
              "-Xmx640m",
              // With -Xshare:on, a JVM that could not use this would not have started.
              "-XX:SharedArchiveFile=__spindle__/classes.jsa",
              "GREETING=say \"hi\" `now` {\"a\":{}}",
              "-Djson={\"a\":{\"b\":\"$c d\"}}",
              "-Dpwd=a \"$b\\`{{",
              "-XX:+UseSerialGC")
          .doesNotContain("-XX:+UseParallelGC", "-XX:NewRatio=3");
    }
  }

  @Test
  void aJarOnHdfsRunsWithItsArchiveUnpackedAndYarnsPlaceholdersFilledIn() throws Exception {
    Cluster cluster = Cluster.shared();
    var jar = cluster.newPath().suffix("/my jobs.jar");
    try (var out = cluster.hdfs().create(jar)) {
      Files.copy(Spindle.JOBS, out);
    }
    Path archive = directory.resolve("tables.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("inside.txt"));
    }

    cluster
        .submit("client")
        .with("--archives", archive + "#data")
        .conf("spark.executor.extraJavaOptions", "-Dlog=<LOG_DIR>/gc -Dhost={{NM_HOST}}_1")
        .with("--class", "com.example.jobs.Surroundings", "hdfs://" + jar, markers)
        .run()
        .succeeds();

    assertThat(facts("task"))
        .contains("unpacked=true", "-Dhost=localhost_1")
        .anyMatch(fact -> fact.matches("-Dlog=/.*/container_\\w+/gc"));
  }

  @Test
  void theDriverGetsTheHeapAndOptionsOfTheHighestSource() throws Exception {
    Files.writeString(
        directory.resolve("spindle-defaults.conf"),
        "\uFEFFspark.driver.extraJavaOptions = -XX:+UseSerialGC  -Da=b \r\n# spark.driver.memory 3g\r\nspark.driver.memory 2g");

    Spindle.submit("--driver-memory=700m", "--conf", "spark.driver.memory=800m")
        .env("SPINDLE_CONF_DIR", directory)
        .job("Surroundings", markers, "--driver-memory", "900m")
        .run()
        .succeeds();

    assertThat(facts("driver"))
        .contains("-Xmx700m", "-XX:+UseSerialGC", "-Da=b")
        .doesNotContain("-XX:+UseParallelGC", "-XX:NewRatio=3");
  }

  @Test
  void optionsThatTheScriptCannotReadStillReachTheDriver() throws Exception {
    Path file =
        Files.writeString(
            directory.resolve("job.conf"),
            "spark.driver.extraJavaOptions -Da=\"b c\" \\\n  -Dd=e\nspark.driver.memory: 700mb\n");

    Spindle.submit("--properties-file", file).job("Surroundings", markers).run().succeeds();

    assertThat(facts("driver")).contains("-Xmx700m", "-Da=b c", "-Dd=e");
  }

  @Test
  void theDemoShowsItsContainersAndTopWordsAndLeavesNothing() throws Exception {
    Path text =
        Files.writeString(
            directory.resolve("my text.txt"), "One fish, two fish.\nRed fish? Two!\n");
    Path temporary = Files.createDirectory(directory.resolve("tmp"));

    Run run =
        Spindle.command("demo", text)
            .env("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary)
            .run()
            .succeeds();

    assertThat(run.out())
        .contains("driver    1408 MiB", "executor  1408 MiB", "Top words:\n  3\tfish\n  2\ttwo\n");
    assertThat(temporary).isEmptyDirectory();
    assertThat(
            ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
        .noneMatch(command -> command.contains(temporary.toString()));
  }

  private List<String> facts(String kind) throws IOException {
    return markers.only(kind).content().lines().toList();
  }
}
