package com.example.jobs;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;

/** Files through which a job and its test signal to each other. */
record Markers(String directory) implements Serializable {
  /** Leaves {@code KIND.PID.RANDOM}, so that each time counts. */
  void leave(String kind, String content) throws IOException {
    Path draft = Files.writeString(Files.createTempFile(Path.of(directory), "draft", ""), content);
    Files.move(
        draft,
        Path.of(directory, kind + "." + ProcessHandle.current().pid() + "." + UUID.randomUUID()));
  }

  /** Leaves a marker that says which task this is, and where it runs. */
  void leaveTask(String kind) throws IOException {
    TaskContext task = TaskContext.get();
    leave(
        kind,
        String.join(
            "\n",
            Integer.toString(task.partitionId()),
            Long.toString(task.taskAttemptId()),
            task.stageId() + "." + task.stageAttemptNumber(),
            System.getenv("NM_HOST"),
            System.getenv("LOCAL_DIRS")));
  }

  /** Leaves one marker for this process, however often it is called. */
  void leaveOnce(String kind) throws IOException {
    Files.writeString(Path.of(directory, kind + "." + ProcessHandle.current().pid() + ".0"), "");
  }

  long count(String kind) throws IOException {
    return pids(kind).size();
  }

  /** Waits until so many different processes have left a marker of this kind. */
  void await(String kind, int processes) throws IOException, InterruptedException {
    while (Set.copyOf(pids(kind)).size() < processes) {
      Thread.sleep(20);
    }
  }

  private List<String> pids(String kind) throws IOException {
    try (Stream<Path> files = Files.list(Path.of(directory))) {
      return files
          .map(file -> file.getFileName().toString().split("\\.", -1))
          .filter(parts -> parts[0].equals(kind))
          .map(parts -> parts[1])
          .toList();
    }
  }
}
