package io.spindle.executor;

import io.spindle.codec.RecordCodec;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.task.Metrics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A thread for each core, and the queue of tasks that they take from. Thread-safe. */
final class TaskSlots implements AutoCloseable {
  /** A task's stack grows with the length of its lineage. Pages are committed only when touched. */
  private static final long STACK_SIZE = 64L << 20;

  private static final long STOP_WAIT_MILLIS = 1000;

  private final ExecutorParts executor;
  private final BlockingQueue<TaskRun> queued = new LinkedBlockingQueue<>();
  private final Map<Long, TaskRun> unfinished = new ConcurrentHashMap<>();
  private final List<Thread> threads = new ArrayList<>();
  private volatile boolean closed;

  TaskSlots(ExecutorParts executor, int cores) {
    this.executor = executor;
    for (int slot = 0; slot < cores; slot++) {
      Thread thread = new Thread(null, this::work, "spindle-task-" + slot, STACK_SIZE, false);
      thread.setDaemon(true);
      threads.add(thread);
    }
    threads.forEach(Thread::start);
  }

  void add(TaskRun task) {
    unfinished.put(task.id(), task);
    queued.add(task);
  }

  void kill(long taskId, String reason, boolean interrupt) {
    TaskRun task = unfinished.get(taskId);
    if (task != null) {
      task.kill(reason, interrupt);
      if (queued.remove(task)) {
        endUnstarted(task, new TaskEnd.Killed(reason));
      }
    }
  }

  void recallQueued() {
    List<TaskRun> recalled = new ArrayList<>();
    queued.drainTo(recalled);
    recalled.forEach(task -> endUnstarted(task, new TaskEnd.Recalled()));
  }

  private void endUnstarted(TaskRun task, TaskEnd end) {
    report(new ToDriver.TaskEnded(task.id(), end, new Metrics().toArray()));
  }

  private void report(ToDriver.TaskEnded ended) {
    unfinished.remove(ended.taskId());
    executor.driver.tell(ended);
  }

  private void work() {
    RecordCodec codec = executor.codecs().newCodec();
    while (!closed) {
      try {
        ToDriver.TaskEnded ended = queued.take().run(codec);
        report(ended);
        if (!(ended.end() instanceof TaskEnd.Succeeded)) {
          codec = executor.codecs().newCodec(); // It may have stopped in the middle of an object.
        }
      } catch (InterruptedException e) {
        // Either the executor is closing, or a program interrupted a thread that was not its own.
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    unfinished.values().forEach(task -> task.kill("The executor is stopping.", true));
    threads.forEach(Thread::interrupt);
    try {
      long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(STOP_WAIT_MILLIS);
      for (Thread thread : threads) {
        TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
