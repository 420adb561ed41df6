package io.spindle.yarn.submit;

import io.spindle.conf.Settings;
import io.spindle.monitor.Monitor;
import io.spindle.monitor.ProgressLine;
import io.spindle.yarn.launch.ContainerSize;
import io.spindle.yarn.launch.ResourceSettings;
import io.spindle.yarn.launch.YarnSettings;
import io.spindle.yarn.program.Outcome;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ContainerReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An application that YARN has accepted. Closing this leaves it running. */
public final class SubmittedApplication implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SubmittedApplication.class);
  private static final Set<YarnApplicationState> ENDED =
      Set.of(
          YarnApplicationState.FINISHED, YarnApplicationState.FAILED, YarnApplicationState.KILLED);
  private static final long EXPLAIN_WAIT_AFTER_MILLIS = 15_000;

  private final YarnClient yarn;
  private final ApplicationId id;
  private final ContainerSize master;
  private final StagingArea staging;
  private final ProgressLine line;
  private final boolean driverIsElsewhere;
  private boolean startReported;
  private boolean waitExplained;

  SubmittedApplication(
      YarnClient yarn,
      ApplicationId id,
      ContainerSize master,
      StagingArea staging,
      Settings settings) {
    this.line = new ProgressLine(settings);
    this.driverIsElsewhere = settings.get(YarnSettings.DEPLOY_MODE).equals("cluster");
    this.master = master;
    this.yarn = yarn;
    this.id = id;
    this.staging = staging;
  }

  /**
   * Follows the application until it ends, and then deletes its staged files; or until {@code
   * enough}, which is asked at every poll, says so, and then returns nothing.
   */
  public Optional<Outcome> follow(BooleanSupplier enough) throws IOException {
    long start = System.nanoTime();
    try {
      while (!enough.getAsBoolean()) {
        ApplicationReport report = yarn.getApplicationReport(id);
        if (ENDED.contains(report.getYarnApplicationState())) {
          deleteStagedFiles();
          return Optional.of(outcomeOf(report));
        }
        long waited = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        reportProgress(report, waited);
        // A short application is not kept waiting, and a long one does not load the
        // ResourceManager.
        Thread.sleep(Math.min(1000, Math.max(50, waited / 100)));
      }
      return Optional.empty();
    } catch (YarnException e) {
      throw new IOException(e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while waiting for " + id);
    }
  }

  public String id() {
    return id.toString();
  }

  /** Whether {@link #follow} has seen its ApplicationMaster running. */
  public boolean hasStarted() {
    return startReported;
  }

  private void reportProgress(ApplicationReport report, long waitedMillis)
      throws IOException, YarnException {
    if (startReported) {
      if (driverIsElsewhere && report.getProgress() > 0) {
        line.show("of the running job of " + id, report.getProgress());
      }
      return;
    }
    if (report.getYarnApplicationState() == YarnApplicationState.RUNNING) {
      startReported = true;
      Progress.LOG.info("Running on {} in queue {}", report.getHost(), report.getQueue());
      Progress.LOG.info("Pages: {}", report.getTrackingUrl());
    } else if (!waitExplained && waitedMillis >= EXPLAIN_WAIT_AFTER_MILLIS) {
      waitExplained = true;
      Progress.LOG.info(
          "Still waiting to start in queue {}. The ApplicationMaster needs {}, and {}. YARN says: {}",
          report.getQueue(),
          master,
          ClusterRoom.of(yarn),
          report.getDiagnostics().strip());
    }
  }

  private Outcome outcomeOf(ApplicationReport report) {
    String diagnostics = Objects.requireNonNullElse(report.getDiagnostics(), "");
    FinalApplicationStatus status = report.getFinalApplicationStatus();
    line.clear();
    Progress.LOG.info("Final status of {}: {}", id, status);
    return switch (status) {
      case SUCCEEDED -> {
        diagnostics
            .lines()
            .filter(
                text ->
                    text.startsWith(Monitor.ADVICE_PREFIX)
                        || text.contains(ResourceSettings.EXECUTOR_OVERHEAD.key()))
            .forEach(Progress.LOG::warn);
        yield Outcome.SUCCESS;
      }
      case KILLED -> Outcome.failure("The application was killed. " + diagnostics.strip());
      default -> Outcome.ofDiagnostics(diagnostics);
    };
  }

  /** The containers that the application has now. */
  public List<ContainerReport> containers() throws IOException {
    try {
      ApplicationReport report = yarn.getApplicationReport(id);
      return report.getYarnApplicationState() == YarnApplicationState.RUNNING
          ? yarn.getContainers(report.getCurrentApplicationAttemptId())
          : List.of();
    } catch (YarnException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  public void kill(String reason) {
    try {
      yarn.killApplication(id, reason);
      deleteStagedFiles();
    } catch (IOException | YarnException e) {
      LOG.warn("Cannot kill {}", id, e);
    }
  }

  void deleteStagedFiles() {
    try {
      staging.delete(id);
    } catch (IOException e) {
      LOG.warn("Cannot delete {}: {}", staging.directoryOf(id), e.toString());
    }
  }

  void sweepStagingArea() {
    try {
      staging.sweep(this::hasEnded);
    } catch (IOException e) {
      LOG.warn("Cannot clear out old staged files: {}", e.toString());
    }
  }

  /** An application that this cluster does not know may be running on another. */
  private boolean hasEnded(ApplicationId other) {
    try {
      return ENDED.contains(yarn.getApplicationReport(other).getYarnApplicationState());
    } catch (ApplicationNotFoundException e) {
      return other.getClusterTimestamp() == id.getClusterTimestamp();
    } catch (IOException | YarnException e) {
      return false;
    }
  }

  @Override
  public void close() {
    yarn.stop();
    try {
      staging.close();
    } catch (IOException e) {
      LOG.debug("Cannot close the staging file system", e);
    }
  }
}
