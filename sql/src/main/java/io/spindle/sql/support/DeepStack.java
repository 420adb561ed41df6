package io.spindle.sql.support;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Runs recursion over a deep tree on a thread whose stack has room for it, and which inherits the
 * caller's job group.
 */
public final class DeepStack {
  /** A depth that any thread's stack can take. */
  public static final int SHALLOW = 40;

  /** Address space only: pages are not touched until the recursion gets there. */
  private static final long STACK_BYTES = 512L << 20;

  private DeepStack() {}

  private static final class Worker extends Thread {
    Worker(Runnable work) {
      super(null, work, "spindle-planner", STACK_BYTES);
    }
  }

  public static <T> T callIf(boolean isDeep, Supplier<T> work) {
    if (!isDeep || Thread.currentThread() instanceof Worker) {
      return work.get();
    }
    FutureTask<T> task = new FutureTask<>(work::get);
    Worker worker = new Worker(task);
    worker.setDaemon(true);
    worker.start();
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw Unchecked.rethrow(requireNonNull(e.getCause()));
    } catch (InterruptedException e) {
      task.cancel(true);
      throw Unchecked.rethrow(e);
    }
  }
}
