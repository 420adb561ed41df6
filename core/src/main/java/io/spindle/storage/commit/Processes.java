package io.spindle.storage.commit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether the process that left a note has ended, where this one can see that. */
final class Processes {
  private Processes() {}

  static String describeThis() {
    return scope() + ProcessHandle.current().pid();
  }

  static boolean hasEnded(String description) {
    String scope = scope();
    if (scope.isEmpty() || !description.startsWith(scope)) {
      return false;
    }
    String id = description.substring(scope.length());
    return id.matches("\\d{1,18}") && ProcessHandle.of(Long.parseLong(id)).isEmpty();
  }

  /** Is equal for processes that can see each other. Empty unless this is Linux. */
  private static String scope() {
    try {
      return String.join(
          " ",
          Files.readAllLines(Path.of("/proc/sys/kernel/random/boot_id")).get(0),
          Files.readSymbolicLink(Path.of("/proc/self/ns/pid")).toString(),
          System.getProperty("user.name"),
          "");
    } catch (IOException notLinux) {
      return "";
    }
  }
}
