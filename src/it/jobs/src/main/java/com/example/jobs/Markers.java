package com.example.jobs;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;

/** Files through which a job and its test signal to each other. */
record Markers(String directory) implements Serializable {
  /** Leaves {@code KIND.PID.RANDOM}, so that each time counts. */
  void leave(String kind, String content) throws IOException {
    Path draft = Files.writeString(Files.createTempFile(Path.of(directory), "draft", ""), content);
    Files.move(
        draft,
        Path.of(directory, kind + "." + ProcessHandle.current().pid() + "." + UUID.randomUUID()));
  }

  /** Waits until so many different processes have left a marker of this kind. */
  void await(String kind, int processes) throws IOException, InterruptedException {
    while (processesThatLeft(kind) < processes) {
      Thread.sleep(20);
    }
  }

  private long processesThatLeft(String kind) throws IOException {
    try (Stream<Path> files = Files.list(Path.of(directory))) {
      return files
          .map(file -> file.getFileName().toString().split("\\.", -1))
          .filter(parts -> parts[0].equals(kind))
          .map(parts -> parts[1])
          .distinct()
          .count();
    }
  }
}
