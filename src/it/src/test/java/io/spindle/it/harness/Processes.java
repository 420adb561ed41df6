package io.spindle.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What Linux tells of the processes that a test has caused. */
public final class Processes {
  private Processes() {}

  /** Whether the process works in a container whose path has this id in it. Pids get reused. */
  public static boolean isIn(ProcessHandle process, String id) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"))
          .toString()
          .contains(id);
    } catch (IOException e) {
      return false; // It has ended.
    }
  }

  /** To files and sockets alike. */
  public static long bytesWrittenBy(ProcessHandle process) throws IOException {
    return Files.readAllLines(Path.of("/proc/" + process.pid() + "/io")).stream()
        .filter(line -> line.startsWith("wchar: "))
        .mapToLong(line -> Long.parseLong(line.substring("wchar: ".length())))
        .sum();
  }

  public static void freeze(long pid) throws Exception {
    assertThat(new ProcessBuilder("sh", "-c", "kill -STOP " + pid).start().waitFor()).isZero();
  }
}
