package io.spindle.task;

import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One running task: who it is, what it may use, and what must happen when it ends. */
public final class TaskScope {
  // Spark's TaskContext.get() is static, so the task has to be found from its thread.
  private static final ThreadLocal<TaskScope> CURRENT = new ThreadLocal<>();

  private final TaskIdentity identity;
  private final Map<String, String> localProperties;
  private final Function<TaskScope, TaskServices> serviceFactory;
  private final Metrics metrics = new Metrics();
  private final Deque<AutoCloseable> cleanups = new ArrayDeque<>(4);
  private final Deque<Consumer<Throwable>> failureListeners = new ArrayDeque<>(1);
  private final List<Serializable> accumulators = new ArrayList<>();
  private @Nullable TaskServices services;
  private final AtomicReference<@Nullable String> killReason = new AtomicReference<>();
  private volatile @Nullable RuntimeException abandonment;
  private volatile boolean completed;
  private volatile boolean failed;

  public TaskScope(
      TaskIdentity identity,
      Map<String, String> localProperties,
      Function<TaskScope, TaskServices> serviceFactory) {
    this.identity = identity;
    this.localProperties = localProperties;
    this.serviceFactory = serviceFactory;
  }

  /** The task that this thread runs, or null on the driver. */
  public static @Nullable TaskScope current() {
    return CURRENT.get();
  }

  /**
   * Runs {@code body} as this task, then its failure listeners if it threw, then its cleanups, last
   * first. Throws the first failure, with later ones suppressed.
   */
  public void run(Body body) throws Exception {
    CURRENT.set(this);
    try {
      Throwable failure = attempt(body, null);
      if (failure != null) {
        failed = true;
        Throwable cause = failure;
        while (!failureListeners.isEmpty()) {
          failure = attempt(() -> failureListeners.pop().accept(cause), failure);
        }
      }
      completed = true;
      while (!cleanups.isEmpty()) {
        failure = attempt(() -> cleanups.pop().close(), failure);
      }
      if (failure != null) {
        throw Unchecked.rethrow(failure);
      }
    } finally {
      CURRENT.remove();
    }
  }

  private static @Nullable Throwable attempt(Body step, @Nullable Throwable earlier) {
    try {
      step.run();
    } catch (Throwable e) {
      if (earlier == null) {
        return e;
      }
      if (earlier != e) {
        earlier.addSuppressed(e);
      }
    }
    return earlier;
  }

  public TaskIdentity identity() {
    return identity;
  }

  public Map<String, String> localProperties() {
    return localProperties;
  }

  public TaskServices services() {
    if (services == null) {
      services = serviceFactory.apply(this);
    }
    return services;
  }

  public RecordCodec codec() {
    return services().codec();
  }

  public Metrics metrics() {
    return metrics;
  }

  /** Closes {@code resource} when the task ends, however it ends. Returns it. */
  public <R extends AutoCloseable> R closeAtEnd(R resource) {
    cleanups.push(resource);
    return resource;
  }

  public void onFailure(Consumer<Throwable> listener) {
    failureListeners.push(listener);
  }

  /** Sends {@code accumulator}, as it then stands, to the driver if the task succeeds. */
  public void trackAccumulator(Serializable accumulator) {
    accumulators.add(accumulator);
  }

  public List<Serializable> accumulators() {
    return accumulators;
  }

  /** Asks the task to stop at its next record. Any thread may call this. */
  public void kill(String reason) {
    killReason.set(reason);
  }

  public @Nullable String killReason() {
    return killReason.get();
  }

  public void checkNotKilled() {
    // Runs for each record. On Arm a volatile read would wait for the last record's stores.
    String reason = killReason.getOpaque();
    if (reason != null) {
      throw new TaskKilledException(reason);
    }
  }

  /**
   * Notes that the task cannot go on, for a reason that is the engine's to mend, and returns that
   * reason to be thrown. It decides how the task ends even if user code catches it.
   */
  public RuntimeException abandon(RuntimeException reason) {
    if (abandonment == null) {
      abandonment = reason;
    }
    return reason;
  }

  /** Throws the reason if the task was abandoned: its input is incomplete. */
  public void checkNotAbandoned() {
    if (abandonment != null) {
      throw abandonment;
    }
  }

  public @Nullable RuntimeException abandonment() {
    return abandonment;
  }

  public boolean isCompleted() {
    return completed;
  }

  public boolean isFailed() {
    return failed;
  }

  /** The work of a task. */
  @FunctionalInterface
  public interface Body {
    void run() throws Exception;
  }
}
