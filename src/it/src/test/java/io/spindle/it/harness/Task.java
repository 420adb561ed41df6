package io.spindle.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One run of a task, as its marker tells it.
 *
 * @param round the stage and its attempt
 * @param disks the application's directory on each disk of the node
 */
public record Task(long pid, int partition, long id, String round, String host, List<Path> disks) {
  static Task of(Markers.Marker marker) {
    List<String> fields = marker.content().lines().toList();
    return new Task(
        marker.pid(),
        Integer.parseInt(fields.get(0)),
        Long.parseLong(fields.get(1)),
        fields.get(2),
        fields.get(3),
        Arrays.stream(fields.get(4).split(",")).map(Path::of).toList());
  }

  /** The data of a map task's output. */
  public Path output() throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path disk : disks) {
      for (File executor :
          disk.toFile()
              .listFiles(file -> file.isDirectory() && file.getName().startsWith("executor-"))) {
        try (var files = Files.newDirectoryStream(executor.toPath(), "shuffle_*_" + id + ".data")) {
          files.forEach(found::add);
        }
      }
    }
    assertThat(found).as("the output of " + this).hasSize(1);
    return found.get(0);
  }

  public void truncateOutput(long bytesToDrop) throws IOException {
    try (FileChannel file = FileChannel.open(output(), StandardOpenOption.WRITE)) {
      file.truncate(Math.max(0, file.size() - bytesToDrop));
    }
  }

  public void killExecutor() throws Exception {
    ProcessHandle.of(pid).orElseThrow().destroyForcibly();
    awaitExecutorGone();
  }

  public void awaitExecutorGone() throws Exception {
    Await.until("process " + pid + " is gone", () -> ProcessHandle.of(pid).isEmpty());
  }
}
