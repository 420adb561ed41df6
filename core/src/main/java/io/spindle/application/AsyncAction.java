package io.spindle.application;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.apache.spark.api.java.JavaFutureAction;

/** An action on a thread of its own. Cancelling interrupts the thread, which cancels its job. */
final class AsyncAction<V> extends FutureTask<V> implements JavaFutureAction<V> {
  private final List<Integer> jobIds = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Boolean> underWay = new CompletableFuture<>();

  private AsyncAction(Callable<V> action) {
    super(action);
  }

  /** Waits for the first job, so that jobs keep their order and can be cancelled by group. */
  static <V> AsyncAction<V> start(Callable<V> action) {
    AsyncAction<V> future = new AsyncAction<>(action);
    new Runner(future).start();
    future.underWay.join();
    return future;
  }

  /** Credits a job to the action that this thread runs, if it runs one. */
  static void noteSubmitted(int jobId) {
    if (Thread.currentThread() instanceof Runner runner) {
      runner.action.jobIds.add(jobId);
      runner.action.underWay.complete(true);
    }
  }

  @Override
  protected void done() {
    underWay.complete(true);
  }

  @Override
  public boolean cancel(boolean mayInterruptIfRunning) {
    return super.cancel(true);
  }

  @Override
  public List<Integer> jobIds() {
    return List.copyOf(jobIds);
  }

  private static final class Runner extends Thread {
    private final AsyncAction<?> action;

    Runner(AsyncAction<?> action) {
      super(action, "async-action");
      this.action = action;
      setDaemon(true);
    }
  }
}
