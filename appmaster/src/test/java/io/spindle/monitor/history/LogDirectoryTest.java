package io.spindle.monitor.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.conf.Redaction;
import io.spindle.conf.Settings;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogDirectoryTest {
  @TempDir private Path place;
  private LogDirectory directory;

  @BeforeEach
  void open() throws IOException {
    directory =
        new LogDirectory(
            new Settings(Map.of("spark.eventLog.dir", place.toUri().toString())),
            new Configuration());
  }

  @AfterEach
  void close() throws IOException {
    directory.close();
  }

  private void write(String file, Duration age) throws IOException {
    Path log = Files.createFile(Path.of(directory.prepare(file).toUri()));
    Files.setLastModifiedTime(log, FileTime.from(Instant.now().minus(age)));
  }

  private List<String> namesAfterCleaning(String key, String value) throws IOException {
    directory.clean(
        new Settings(
            Map.of(
                "spark.history.fs.cleaner." + key,
                value,
                "spark.history.fs.cleaner.enabled",
                "true")));
    return directory.list().stream().map(LogDirectory.Entry::name).toList();
  }

  @Test
  void aLogThatMayStillBeWrittenOutlastsAnyLimit() throws IOException {
    write("running.events.inprogress", Duration.ofMinutes(11));
    write("finished.events", Duration.ofMinutes(11));
    write("crashed.events.inprogress", Duration.ofHours(2));

    assertThat(namesAfterCleaning("maxAge", "1m")).containsExactly("running");
  }

  @Test
  void nothingIsDeletedUnlessAsked() throws IOException {
    write("old.events", Duration.ofDays(400));
    directory.clean(new Settings(Map.of()));

    assertThat(directory.list()).hasSize(1);
  }

  @Test
  void aLogThatGrowsIsRewrittenWithEveryJob() throws IOException {
    Views views = new Views(Redaction.DEFAULT);
    views.put(new View.App("app", 1, "", "", "", 1, 0, 0, Map.of()));
    LogWriter writer = new LogWriter(directory, views.app());
    String padding = "x".repeat(8000);
    for (int id = 0; id < 9000; id++) {
      views.put(new View.Job(id, "", "", "", "", View.State.SUCCEEDED, 1, 2, List.of(), ""));
      views.put(new View.Accumulator(0, "last", id + padding.substring(10)));
      writer.append(views);
    }
    writer.finish(views);

    LogDirectory.Entry log = directory.list().get(0);
    assertThat(log.length()).isLessThan(20 << 20);
    assertThat(
            Files.readAllLines(Path.of(log.path().toUri())).stream()
                .filter(line -> line.contains("\"Job\""))
                .count())
        .isEqualTo(9000);
    assertThat(directory.read(log, false).app().id()).isEqualTo("app");
    assertThat(directory.read(log, true).all(View.Accumulator.class).get(0).value())
        .startsWith("8999");
  }

  @Test
  void aBurstOfMoreJobsThanThePagesKeepIsLoggedWhole() throws IOException {
    Views views = new Views(Redaction.DEFAULT);
    views.put(new View.App("app", 1, "", "", "", 1, 0, 0, Map.of()));
    views.startLog();
    for (int id = 0; id < 3000; id++) {
      views.put(new View.Job(id, "", "", "", "", View.State.SUCCEEDED, 1, 2, List.of(), ""));
    }
    new LogWriter(directory, views.app()).finish(views);

    assertThat(Files.readAllLines(Path.of(directory.list().get(0).path().toUri())))
        .filteredOn(line -> line.contains("\"Job\""))
        .hasSize(3000);
  }

  @Test
  void theNewestFinishedLogsStay() throws IOException {
    write("running.events.inprogress", Duration.ofMinutes(4));
    write("old.events", Duration.ofMinutes(3));
    write("new.events", Duration.ofMinutes(2));

    assertThat(namesAfterCleaning("maxNum", "1")).containsExactly("new", "running");
  }

  @Test
  void aRewrittenLogIsListedOnceWheneverItsWriterDied() throws IOException {
    write("before.events.inprogress", Duration.ofMinutes(1));
    write("before.events.inprogress.new", Duration.ofMinutes(1));
    write("between.events.inprogress.new", Duration.ofMinutes(2));

    assertThat(directory.list())
        .extracting(entry -> entry.name() + " " + entry.path().getName())
        .containsExactly(
            "before before.events.inprogress", "between between.events.inprogress.new");
  }
}
