package io.spindle.scheduler.task;

import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.data.ExecutorHandle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The driver's picture of one executor's running and queued tasks. */
final class ExecutorSlots {
  private final ExecutorHandle executor;
  private final Set<LaunchedTask> running = new LinkedHashSet<>();
  private final Set<LaunchedTask> queued = new LinkedHashSet<>();
  private final List<ToExecutor.TaskSpec> unsent = new ArrayList<>();
  private boolean recalling;

  /** Whether it is about to be taken away, and gets no more tasks. */
  boolean draining;

  /** Whether it is draining only until the cluster says why it ended. */
  boolean disconnected;

  /** When a task last ended here, or else when the executor came. */
  long lastActive;

  ExecutorSlots(ExecutorHandle executor, long now) {
    this.executor = executor;
    this.lastActive = now;
  }

  ExecutorInfo info() {
    return executor.info();
  }

  boolean hasFreeSlot() {
    return running.size() < info().cores();
  }

  int queuedCount() {
    return queued.size();
  }

  List<LaunchedTask> tasks() {
    return Stream.concat(running.stream(), queued.stream()).toList();
  }

  boolean isIdle() {
    return running.isEmpty();
  }

  /** The task goes out with the next {@link #flush}. */
  void sendLater(ToExecutor.TaskSpec task) {
    unsent.add(task);
  }

  /** Returns whether the task starts at once. */
  boolean add(LaunchedTask task) {
    boolean starts = hasFreeSlot();
    (starts ? running : queued).add(task);
    return starts;
  }

  /** Returns the queued task that takes the slot, if any. */
  @Nullable LaunchedTask remove(LaunchedTask task) {
    recalling = false;
    if (!running.remove(task)) {
      queued.remove(task);
      return null;
    }
    if (queued.isEmpty()) {
      return null;
    }
    LaunchedTask next = queued.iterator().next();
    queued.remove(next);
    running.add(next);
    return next;
  }

  void recallQueued() {
    if (!queued.isEmpty() && !recalling) {
      recalling = true;
      send(new ToExecutor.Recall());
    }
  }

  void send(ToExecutor message) {
    flush();
    executor.send(message);
  }

  void flush() {
    if (!unsent.isEmpty()) {
      executor.send(new ToExecutor.Launch(List.copyOf(unsent)));
      unsent.clear();
    }
  }
}
