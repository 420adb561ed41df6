package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Await;
import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.spark.launcher.SparkAppHandle;
import org.apache.spark.launcher.SparkLauncher;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tarball and the Maven artifact, used as their users would, away from the checkout. */
class DistributionIT {
  private static final String VERSION = System.getProperty("spindleVersion");

  @TempDir private static Path elsewhere;
  private static Path home;

  @TempDir private Path directory;

  @BeforeAll
  static void unpack() throws Exception {
    Path folder = Files.createDirectory(elsewhere.resolve("my tools"));
    Spindle.program(
            "tar",
            "-xzf",
            Spindle.CHECKOUT.resolve("client/target/spindle-" + VERSION + ".tar.gz"),
            "-C",
            folder)
        .run()
        .succeeds();
    home = folder.resolve("spindle-" + VERSION);
  }

  private static Spindle sparkSubmit(Object... arguments) throws Exception {
    return Spindle.program(home.resolve("bin/spark-submit"))
        .with(arguments)
        .env("HADOOP_CONF_DIR", Cluster.shared().confDirectory());
  }

  @Test
  void itHoldsWhatAnAdminInstallsAndItsExamplesRun() throws Exception {
    assertThat(home.resolve("yarn/spindle-yarn-shuffle.jar")).isRegularFile();
    assertThat(home.resolve("conf/yarn-site.xml.template")).isRegularFile();
    Path text = Files.writeString(directory.resolve("text"), "one two two\n");

    Path counts = directory.resolve("counts");
    Spindle.program(
            home.resolve("bin/spindle"),
            "run-example",
            "--master",
            "local",
            "WordCount",
            text,
            counts)
        .run()
        .succeeds();
    assertThat(counts.resolve("part-00000")).content().contains("one", "two");
  }

  @Test
  void livyFindsAVersionAndThenItsApplicationByTypeAndTag() throws Exception {
    assertThat(sparkSubmit("--version").run().succeeds().out().split("version ", -1)[1].strip())
        .matches("[34]\\.\\d+\\.\\d+");
    Markers markers = new Markers(directory);

    Run run =
        sparkSubmit("--master", "yarn", "--deploy-mode", "cluster", "--total-executor-cores", 4)
            .conf("spark.executor.instances", 1)
            .conf("spark.yarn.tags", "Livy-Batch-7")
            .conf("spark.yarn.submit.waitAppCompletion", false)
            .job("Surroundings", markers)
            .run()
            .succeeds();

    // Airflow takes the last text of this shape for the id.
    assertThat(
            Pattern.compile("application[0-9_]+")
                .matcher(run.out() + run.err())
                .results()
                .map(match -> match.group()))
        .containsOnly(run.applicationId().toString());
    var report = Cluster.shared().yarn().getApplicationReport(run.applicationId());
    assertThat(report.getApplicationType()).isEqualTo("SPARK");
    assertThat(report.getApplicationTags()).containsExactly("livy-batch-7");
    assertThat(Cluster.shared().awaitEnd(run.applicationId()))
        .isEqualTo(FinalApplicationStatus.SUCCEEDED);
  }

  private SparkLauncher launcher(String job, String... arguments) throws Exception {
    return new SparkLauncher(
            Map.of(
                "HADOOP_CONF_DIR",
                Cluster.shared().confDirectory(),
                "XDG_CACHE_HOME",
                elsewhere.toString()))
        .setSparkHome(home.toString())
        .setAppResource(Spindle.JOBS.toString())
        .setMainClass("com.example.jobs." + job)
        .addAppArgs(arguments)
        .redirectError()
        .redirectOutput(elsewhere.resolve(job + ".log").toFile());
  }

  @Test
  void sparkLaunchersHandleFollowsALocalJobToItsEnd() throws Exception {
    SparkAppHandle handle =
        launcher("Surroundings", directory.toString()).setMaster("local").startApplication();

    Await.until("the handle is final", () -> handle.getState().isFinal());
    assertThat(handle.getState()).isEqualTo(SparkAppHandle.State.FINISHED);
    assertThat(handle.getAppId()).startsWith("local-");
  }

  @Test
  void sparkLaunchersHandleStopsAJobOnTheCluster() throws Exception {
    SparkAppHandle handle =
        launcher("Waiting", directory.toString())
            .setMaster("yarn")
            .setDeployMode("cluster")
            .setConf("spark.executor.instances", "1")
            .startApplication();
    Await.until("it runs", () -> handle.getState() == SparkAppHandle.State.RUNNING);

    handle.stop();

    assertThat(Cluster.shared().awaitEnd(ApplicationId.fromString(handle.getAppId())))
        .isEqualTo(FinalApplicationStatus.KILLED);
    assertThat(handle.getState()).isEqualTo(SparkAppHandle.State.KILLED);
  }

  @Test
  void aProjectMovesOverByChangingItsOneDependency() throws Exception {
    Path project = directory.resolve("project");
    Spindle.program("cp", "-r", Spindle.CHECKOUT.resolve("src/it/user-project"), project)
        .run()
        .succeeds();
    String forSpark = Files.readString(project.resolve("pom.xml"));
    Files.writeString(
        project.resolve("pom.xml"),
        forSpark.replaceFirst(
            "(?s)<groupId>org.apache.spark</groupId>.*?</version>",
            "<groupId>io.spindle</groupId><artifactId>spindle-client</artifactId><version>"
                + VERSION
                + "</version>"));

    Spindle.program(
            Spindle.CHECKOUT.resolve("mvnw"),
            "-B",
            "-q",
            "-f",
            project,
            "-Dmaven.repo.local=" + installSpindle(),
            "-Dmaven.repo.local.tail=" + System.getProperty("mavenRepository"),
            "-Dmdep.outputFile=classpath.txt",
            "test",
            "dependency:build-classpath")
        .run()
        .succeeds();

    assertThat(project.resolve("target/surefire-reports/com.example.orders.TotalsTest.txt"))
        .content()
        .contains("Tests run: 2, Failures: 0, Errors: 0");
    String libraries = Files.readString(project.resolve("classpath.txt"));
    assertThat(libraries).doesNotContain("org/apache/spark");
    Spindle.program(
            System.getProperty("java.home") + "/bin/jar",
            "cf",
            project.resolve("orders.jar"),
            "-C",
            project.resolve("target/classes"),
            ".")
        .run()
        .succeeds();
    Run onYarn =
        Spindle.java(
                "-cp",
                String.join(
                    File.pathSeparator, project.resolve("orders.jar").toString(), libraries),
                "-Dspark.master=yarn",
                "-Dspark.executor.instances=1",
                "com.example.orders.Totals")
            .env("HADOOP_CONF_DIR", Cluster.shared().confDirectory())
            .run()
            .succeeds();
    assertThat(onYarn.out()).isEqualTo("[[ada,12], [bo,5]]\n");
  }

  /** What {@code ./mvnw install} leaves, in a repository of this test's own. */
  private Path installSpindle() throws IOException {
    Path repository = directory.resolve("repository");
    for (String module :
        List.of(
            "parent",
            "core",
            "yarn-aux-shuffle",
            "container-runtime",
            "appmaster",
            "sql",
            "client")) {
      String name = "spindle-" + module + "-" + VERSION;
      Path folder =
          Files.createDirectories(
              repository.resolve("io/spindle/spindle-" + module + "/" + VERSION));
      Files.copy(
          Spindle.CHECKOUT.resolve(module.equals("parent") ? "pom.xml" : module + "/pom.xml"),
          folder.resolve(name + ".pom"));
      if (!module.equals("parent")) {
        Files.copy(
            home.resolve("lib/" + (module.equals("client") ? "spindle-client" : name) + ".jar"),
            folder.resolve(name + ".jar"));
      }
    }
    return repository;
  }
}
