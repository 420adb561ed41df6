package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The jar that admins install, in Hadoop's own daemons. The property {@code daemons.java.home}
 * names another JDK for them, which may be 8.
 */
class NodeManagerIT {
  private static final String ISOLATE =
      "unshare --map-root-user --net --pid --fork --kill-child --mount-proc";

  @TempDir private Path directory;

  @Test
  void itServesBlocksInTlsBesideMapReducesHandlerWithAndWithoutAClassLoaderOfItsOwn()
      throws Exception {
    assumeTrue(
        new ProcessBuilder("sh", "-c", ISOLATE + " ip link set lo up").start().waitFor() == 0,
        "This needs unshare, ip and the right to make namespaces");
    Path minicluster = Spindle.CHECKOUT.resolve("src/minicluster/target");
    String jdk = System.getProperty("java.home");

    Run run =
        Spindle.program("sh", "-c", "exec " + ISOLATE + " bash \"$@\"", "sh")
            .with(Path.of(getClass().getResource("node-managers.sh").toURI()))
            .with(Spindle.CHECKOUT.resolve("bin/spindle"), "submit", "--master", "yarn")
            .conf("spark.yarn.stagingDir", directory.resolve("staging").toUri())
            .conf("spindle.yarn.javaHome", jdk)
            .conf("spark.ssl.rpc.enabled", true)
            .job("Crossing", directory)
            .env("DAEMONS_JAVA_HOME", System.getProperty("daemons.java.home", jdk))
            .env(
                "DAEMONS_CLASS_PATH",
                minicluster.resolve("spindle-minicluster.jar")
                    + ":"
                    + Files.readString(minicluster.resolve("classpath.txt")).strip())
            .env(
                "SHUFFLE_JAR",
                Spindle.CHECKOUT.resolve("yarn-aux-shuffle/target/spindle-yarn-shuffle.jar"))
            .start();
    try {
      run.succeeds();
    } finally {
      run.process().destroyForcibly();
    }

    assertThat(run.out()).isEqualTo("2000000 2\n");
    for (String node : List.of("isolated", "plain")) {
      Path home = run.directory().resolve(node);
      String log = Files.readString(home.resolve("daemons.log"));
      assertThat(log)
          .contains(
              "mapreduce_shuffle listening on port",
              "spindle_shuffle is listening on",
              "Registered " + run.applicationId());
      assertThat(log.contains("ApplicationClassLoader: classpath"))
          .as(node)
          .isEqualTo(node.equals("isolated"));
      try (Stream<Path> files = Files.walk(home.resolve("logs"))) {
        assertThat(files.filter(file -> file.endsWith("stderr")))
            .isNotEmpty()
            .allSatisfy(
                file ->
                    assertThat(file).content().doesNotContain("Cannot use the shuffle service"));
      }
    }
  }
}
