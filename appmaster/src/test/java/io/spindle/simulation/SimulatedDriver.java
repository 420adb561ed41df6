package io.spindle.simulation;

import io.spindle.backend.Accumulators;
import io.spindle.backend.BackendContext;
import io.spindle.codec.ClassRegistry;
import io.spindle.codec.Codecs;
import io.spindle.conf.Settings;
import io.spindle.event.EngineEvent;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.scheduler.Scheduler;
import io.spindle.scheduler.task.Provisioner;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Stands in for the driver's thread: it hands events to the scheduler, in batches of any size. */
final class SimulatedDriver {
  private static final long TICK_MILLIS = 50;

  final Scheduler scheduler;
  final Invariants invariants;

  /** The shuffle files that the scheduler has been told of. */
  final Set<String> reportedFiles = new HashSet<>();

  /** Why the cluster gave up on the application, if it has. */
  String fatal;

  private final SimulatedCluster cluster;
  private final Set<String> known = new HashSet<>();
  private final Set<String> gone = new HashSet<>();
  private boolean dispatchDue;

  SimulatedDriver(SimulatedCluster cluster, Provisioner provisioner) {
    this.cluster = cluster;
    this.invariants = new Invariants(cluster.history);
    this.scheduler =
        new Scheduler(
            context(cluster.settings, this::on, invariants::offered), cluster.time, provisioner);
    cluster.time.every(TICK_MILLIS, scheduler::dispatch);
  }

  static BackendContext context(
      Settings settings, Consumer<EngineEvent> events, Accumulators accumulators) {
    ClassRegistry classes = new ClassRegistry();
    Codecs codecs = new Codecs(settings, SimulatedDriver.class.getClassLoader(), classes);
    return new BackendContext(settings, codecs, classes, events, accumulators, Path.of("unused"));
  }

  private void on(EngineEvent event) {
    invariants.on(event);
    if (event instanceof EngineEvent.ExecutorRemoved removed) {
      known.remove(removed.executorId());
      gone.add(removed.executorId());
    }
  }

  void submit(SimulatedJob job) {
    if (fatal != null) {
      job.failed(fatal, null);
    } else {
      scheduler.jobs().submit(job.job, job);
      dispatchSoon();
    }
  }

  void executorAdded(SimulatedExecutor executor) {
    String id = executor.info.id();
    if (!gone.contains(id)) {
      known.add(id);
      scheduler.executorAdded(
          executor.info,
          message -> {
            invariants.sent(id, message);
            executor.link().accept(message);
          });
      dispatchSoon();
    }
  }

  void received(String executorId, ToDriver message) {
    if (known.contains(executorId)) {
      invariants.received(executorId, message);
      if (message instanceof ToDriver.TaskEnded ended
          && ended.end() instanceof TaskEnd.Succeeded result
          && result.mapOutput() != null) {
        reportedFiles.add(cluster.history.fileOfTask.get(ended.taskId()));
      }
    }
    scheduler.received(executorId, message);
    dispatchSoon();
  }

  boolean knows(String executorId) {
    return known.contains(executorId);
  }

  void executorLost(String executorId, String reason, boolean causedByApplication) {
    gone.add(executorId);
    scheduler.executorLost(executorId, reason, causedByApplication);
    dispatchSoon();
  }

  void executorDraining(String executorId) {
    if (known.contains(executorId)) {
      invariants.draining(executorId);
    }
    scheduler.executorDraining(executorId);
    dispatchSoon();
  }

  void nodeLost(String node, String reason) {
    scheduler.nodeLost(node, reason);
    dispatchSoon();
  }

  void failed(String reason) {
    fatal = fatal == null ? reason : fatal;
    scheduler.jobs().failAll(fatal, null);
  }

  private void dispatchSoon() {
    if (!dispatchDue) {
      dispatchDue = true;
      cluster.time.after(
          cluster.mishap(0.2) ? cluster.random.nextInt(20) : 0,
          () -> {
            dispatchDue = false;
            scheduler.dispatch();
          });
    }
  }
}
