package io.spindle.yarn.allocator;

import io.spindle.container.ExecutorMain;
import io.spindle.yarn.launch.ContainerSize;
import io.spindle.yarn.launch.ResourceSettings;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.api.records.ContainerStatus;

/**
 * Why an executor's container ended.
 *
 * @param reason completes "the executor was lost because"
 */
record ContainerExit(String reason, boolean causedByApplication) {
  private static final int MAX_DIAGNOSTICS = 4200;
  private static final String STDERR_HEADING = "bytes of stderr :";
  private static final int SIGKILL = 137;
  private static final int SIGTERM = 143;

  static ContainerExit of(ContainerStatus status, ContainerSize size) {
    String diagnostics = Objects.requireNonNullElse(status.getDiagnostics(), "").strip();
    int code = status.getExitStatus();
    return switch (code) {
      case ContainerExitStatus.PREEMPTED, ContainerExitStatus.KILLED_BY_CONTAINER_SCHEDULER ->
          new ContainerExit("YARN preempted its container", false);
      case ContainerExitStatus.DISKS_FAILED ->
          new ContainerExit("the disks of its node failed", false);
      case ContainerExitStatus.ABORTED,
          ContainerExitStatus.KILLED_BY_APPMASTER,
          ContainerExitStatus.KILLED_BY_RESOURCEMANAGER,
          ContainerExitStatus.KILLED_AFTER_APP_COMPLETION ->
          new ContainerExit("YARN took its container back: " + firstLine(diagnostics), false);
      case ContainerExitStatus.KILLED_EXCEEDED_PMEM, ContainerExitStatus.KILLED_EXCEEDED_VMEM ->
          new ContainerExit(
              "YARN killed it for outgrowing its container of %s, the largest that the queue allows. Move memory from %s to %s, or run fewer tasks on each executor. %s"
                  .formatted(
                      size,
                      ResourceSettings.EXECUTOR_MEMORY.key(),
                      ResourceSettings.EXECUTOR_OVERHEAD.key(),
                      firstLine(diagnostics)),
              true);
      case SIGKILL, SIGTERM ->
          new ContainerExit(
              "it was killed by %s (exit status %d)"
                  .formatted(code == SIGKILL ? "SIGKILL" : "SIGTERM", code),
              true);
      default -> new ContainerExit(describeCrash(code, diagnostics, size), true);
    };
  }

  static boolean isMemoryKill(ContainerStatus status) {
    return status.getExitStatus() == ContainerExitStatus.KILLED_EXCEEDED_PMEM
        || status.getExitStatus() == ContainerExitStatus.KILLED_EXCEEDED_VMEM;
  }

  private static String describeCrash(int code, String diagnostics, ContainerSize size) {
    Optional<String> outOfMemory =
        diagnostics
            .lines()
            .filter(line -> line.contains("OutOfMemoryError:"))
            .reduce((first, last) -> last);
    if (outOfMemory.isPresent() || code == ExecutorMain.OUT_OF_MEMORY) {
      String error =
          outOfMemory
              .map(line -> line.substring(line.indexOf("OutOfMemoryError:")))
              .orElse("OutOfMemoryError");
      boolean direct = error.contains("direct");
      return "it ran out of memory (%s). Raise %s (now %d MiB), or use more partitions"
          .formatted(
              error,
              (direct ? ResourceSettings.EXECUTOR_OVERHEAD : ResourceSettings.EXECUTOR_MEMORY)
                  .key(),
              direct ? size.overhead() : size.heap());
    }
    // YARN's account is said twice, and ends with the end of the process's standard error.
    int stderr = diagnostics.lastIndexOf(STDERR_HEADING);
    int start = stderr < 0 ? 0 : stderr + STDERR_HEADING.length();
    String account = diagnostics.substring(Math.max(start, diagnostics.length() - MAX_DIAGNOSTICS));
    return ("it exited with status " + code + ". " + account.strip()).strip();
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElse("");
  }
}
