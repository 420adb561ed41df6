package io.spindle.driver;

import io.spindle.backend.Backend;
import io.spindle.backend.BackendContext;
import io.spindle.backend.ExecutorShape;
import io.spindle.backend.Job;
import io.spindle.backend.JobObserver;
import io.spindle.catalog.KeyAdvice;
import io.spindle.conf.Settings;
import io.spindle.error.Unchecked;
import io.spindle.event.EngineEvent;
import io.spindle.lineage.Node;
import io.spindle.monitor.Monitor;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.Scheduler;
import io.spindle.scheduler.task.Clock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The {@link Backend}: one thread that feeds a {@link Scheduler} with what other threads report.
 */
public final class Driver implements Backend {
  /** Stages are serialized on this thread, which recurses along lineage and expressions. */
  private static final long STACK_SIZE = 64L << 20;

  private static final Logger LOG = LoggerFactory.getLogger(Driver.class);
  private static final long BUSY_TICK_MILLIS = 50;
  private static final long IDLE_TICK_MILLIS = 1000;
  private static final int MAX_BATCH = 1024;

  private final ExecutorSource source;
  private final Settings settings;
  private final Scheduler scheduler;
  private final Monitor monitor;
  private final CollectionPacer pacer = new CollectionPacer();
  private final Thread thread = new Thread(null, this::loop, "spindle-scheduler", STACK_SIZE);
  private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();

  /** For each answer that somebody waits for, how to give up on it. */
  private final Set<Runnable> awaited = ConcurrentHashMap.newKeySet();

  /** Why no job can run any more. Only the loop's thread uses it. */
  private @Nullable String fatal;

  /** Whether the inbox takes no more. Guarded by the inbox. */
  private boolean closed;

  private boolean stopping;
  private long jobsSubmitted;

  private Driver(BackendContext context, ExecutorSource source) {
    this.monitor = new Monitor(context.settings());
    this.source = source;
    this.settings = context.settings();
    this.scheduler =
        new Scheduler(
            context.with(
                settings,
                event -> {
                  publish(event, context.events());
                  publish(event, monitor::accept);
                }),
            Clock.SYSTEM,
            source.provisioner());
    thread.setDaemon(true);
    thread.setContextClassLoader(context.codecs().classLoader());
  }

  public static Driver start(BackendContext context, ExecutorSource source) {
    KeyAdvice.on(context.settings()).forEach(LOG::warn);
    Driver driver = new Driver(context, source);
    source.start(driver.new Cluster());
    driver.monitor.start(source.applicationId(), source.hosting());
    driver.thread.start();
    return driver;
  }

  /**
   * Whoever hears of an event may call the program's code, and must not stop the scheduler half
   * way.
   */
  private static void publish(EngineEvent event, Consumer<EngineEvent> audience) {
    try {
      audience.accept(event);
    } catch (Throwable e) {
      LOG.warn(
          "A {} event could not be reported: {}",
          event.getClass().getSimpleName(),
          Unchecked.describe(e));
    }
  }

  private void loop() {
    List<Runnable> batch = new ArrayList<>();
    while (!stopping) {
      try {
        Runnable first =
            inbox.poll(
                scheduler.jobs().hasJobs() ? BUSY_TICK_MILLIS : IDLE_TICK_MILLIS,
                TimeUnit.MILLISECONDS);
        if (first != null) {
          batch.add(first);
          inbox.drainTo(batch, MAX_BATCH);
        }
      } catch (InterruptedException e) {
        // Only closing ends the loop: callers may be waiting for it.
      }
      batch.forEach(this::guard);
      batch.clear();
      guard(scheduler::dispatch);
      pacer.collectIfDue(
          jobsSubmitted + scheduler.jobs().shufflesWritten(),
          scheduler.jobs().shuffleBytesWritten());
    }
  }

  private void guard(Runnable step) {
    try {
      step.run();
    } catch (Throwable e) {
      LOG.error("The scheduler failed.", e);
      giveUp("The scheduler failed: " + e, e);
    }
  }

  private void giveUp(String reason, @Nullable Throwable cause) {
    fatal = fatal == null ? reason : fatal;
    scheduler.jobs().failAll(reason, cause);
  }

  private boolean post(Runnable event) {
    synchronized (inbox) {
      return !closed && inbox.add(event);
    }
  }

  /**
   * Runs {@code request} on the loop. Once the driver has stopped, the answer is {@code otherwise}.
   */
  private <T> CompletableFuture<T> ask(Consumer<Consumer<T>> request, @Nullable T otherwise) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    Runnable giveUp = () -> answer.cancel(false);
    awaited.add(giveUp);
    if (!post(() -> request.accept(answer::complete))) {
      giveUp.run();
    }
    return answer.handle(
        (value, cancelled) -> {
          awaited.remove(giveUp);
          return cancelled == null ? value : Unchecked.cast(otherwise);
        });
  }

  private CompletableFuture<Void> order(Consumer<Runnable> request) {
    return ask(answer -> request.accept(() -> answer.accept(null)), null);
  }

  @Override
  public String applicationId() {
    return source.applicationId();
  }

  @Override
  public int defaultParallelism() {
    return source.expectedSlots();
  }

  @Override
  public ExecutorShape executorShape() {
    return source.executorShape(settings);
  }

  @Override
  public void grantAccess(FileSystem fileSystem) throws IOException {
    source.grantAccess(fileSystem);
  }

  @Override
  public void submit(Job job, JobObserver observer) {
    if (Thread.currentThread() == thread) {
      // It would wait for itself, and every later job with it.
      observer.failed(
          "A job cannot be started by code that the scheduler calls, such as an accumulator's merge. Start it after the action returns.",
          null);
      return;
    }
    boolean posted =
        post(
            () -> {
              if (fatal != null) {
                observer.failed(fatal, null);
              } else {
                jobsSubmitted++;
                scheduler.jobs().submit(job, observer);
              }
            });
    if (!posted) {
      observer.failed("The job cannot run because the SparkContext was shut down.", null);
    }
  }

  @Override
  public void cancel(Predicate<Job> which, String reason) {
    post(() -> scheduler.jobs().cancel(which, reason));
  }

  @Override
  public CompletableFuture<Void> unpersist(int nodeId) {
    return order(
        done -> {
          monitor.accept(new EngineEvent.Unpersisted(nodeId));
          scheduler.cache().drop(nodeId, done);
        });
  }

  @Override
  public void report(EngineEvent event) {
    monitor.accept(event);
  }

  @Override
  public Optional<String> pages() {
    return monitor.url();
  }

  @Override
  public void publishBroadcast(long broadcastId, List<byte[]> pieces) {
    post(() -> scheduler.broadcasts().publish(broadcastId, pieces));
  }

  @Override
  public CompletableFuture<Void> dropBroadcast(long broadcastId, boolean forGood) {
    return order(done -> scheduler.broadcasts().drop(broadcastId, forGood, done));
  }

  @Override
  public void addFile(String name, long broadcastId, boolean jar) {
    post(() -> scheduler.broadcasts().addFile(new ToExecutor.AddFile(name, broadcastId, jar)));
  }

  @Override
  public List<String> preferredHosts(Node<?> node, int partition) {
    return this.<List<String>>ask(
            answer -> answer.accept(scheduler.jobs().preferredHosts(node, partition)), List.of())
        .join();
  }

  @Override
  public void close() {
    synchronized (inbox) {
      if (!post(this::stop)) {
        return;
      }
      closed = true;
    }
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    awaited.forEach(Runnable::run);
    monitor.close();
    source.close();
  }

  private void stop() {
    stopping = true;
    scheduler.jobs().cancel(job -> true, "because the SparkContext was shut down");
  }

  private final class Cluster implements ClusterEvents {
    @Override
    public void executorAdded(ExecutorInfo executor, Consumer<ToExecutor> link) {
      post(() -> scheduler.executorAdded(executor, link));
    }

    @Override
    public void received(String executorId, ToDriver message) {
      post(() -> scheduler.received(executorId, message));
    }

    @Override
    public void executorLost(String executorId, String reason, boolean causedByApplication) {
      post(() -> scheduler.executorLost(executorId, reason, causedByApplication));
    }

    @Override
    public void executorDraining(String executorId) {
      post(() -> scheduler.executorDraining(executorId));
    }

    @Override
    public void executorDisconnected(String executorId) {
      post(() -> scheduler.executorDisconnected(executorId));
    }

    @Override
    public void nodeLost(String node, String reason) {
      post(() -> scheduler.nodeLost(node, reason));
    }

    @Override
    public void failed(String reason) {
      post(() -> giveUp(reason, null));
    }
  }
}
