package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What a person at a terminal is told. The advice on containers is in {@link PagesIT}, which has a
 * cluster.
 */
class AdviceIT {
  private static Run start(String topic, String variant) throws IOException {
    return Spindle.submit("--master", "local[4]", "--driver-memory", "500m")
        .job("Wasteful", topic, variant)
        .start();
  }

  @ParameterizedTest
  @CsvSource({
    "skew, One key has much of the data",
    "idle, ran 5 tasks on 4 slots",
    "again, was computed 2 times",
    "cache, partitions of map at Wasteful",
    "spill, ran out of memory for its tasks",
    "garbage, collecting garbage"
  })
  void adviceIsGivenOnlyWhereItIsEarned(String topic, String advice) throws Exception {
    try (Run bad = start(topic, "bad");
        Run good = start(topic, "good")) {
      assertThat(bad.succeeds().err()).containsPattern("Advice: .*" + advice);
      assertThat(bad.out()).isEqualTo("done\n");
      assertThat(good.succeeds().err()).doesNotContain("Advice");
    }
  }

  @Test
  void aTerminalGetsABarThatIsGoneBeforeTheProgramPrints() throws Exception {
    String command =
        "'%s' submit --master 'local[4]' --class com.example.jobs.Wasteful '%s' again good"
            .formatted(Spindle.CHECKOUT.resolve("bin/spindle"), Spindle.JOBS);

    String screen =
        Spindle.program("script", "-qec", command, "/dev/null")
            .env("TERM", "xterm")
            .run()
            .succeeds()
            .out();

    assertThat(screen)
        .contains("0 of 4 tasks, Job 0 (count at Wasteful")
        .endsWith("\033[Kdone\r\n");
  }

  @Test
  void theCleanerKeepsOnlyTheNewestLogs(@TempDir Path directory) throws Exception {
    Path logs =
        Files.createDirectory(
            directory.resolve(".spindle-history-" + System.getProperty("user.name")));
    for (int days : List.of(1, 2, 3, 40)) {
      Path log =
          Files.createFile(logs.resolve(days + (days < 3 ? ".events" : ".events.inprogress")));
      Files.setLastModifiedTime(log, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
    }

    Spindle.submit("--master", "local[4]")
        .conf("spark.eventLog.enabled", true)
        .conf("spark.eventLog.dir", directory)
        .conf("spark.history.fs.cleaner.enabled", true)
        .conf("spark.history.fs.cleaner.maxNum", 2)
        .job("Wasteful", "skew", "good")
        .run()
        .succeeds();

    assertThat(logs.toFile().list()).hasSize(3).contains("1.events", "3.events.inprogress");
  }
}
