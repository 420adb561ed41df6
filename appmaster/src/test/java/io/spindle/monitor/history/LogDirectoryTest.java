package io.spindle.monitor.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.conf.Settings;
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
    directory.clean(new Settings(Map.of("spark.history.fs.cleaner." + key, value)));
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
