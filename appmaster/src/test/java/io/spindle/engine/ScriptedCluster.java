package io.spindle.engine;

import io.spindle.backend.Backend;
import io.spindle.backend.BackendContext;
import io.spindle.backend.BackendProvider;
import io.spindle.backend.ExecutorShape;
import io.spindle.conf.Settings;
import io.spindle.driver.ClusterEvents;
import io.spindle.driver.Driver;
import io.spindle.driver.ExecutorSource;
import io.spindle.executor.Executor;
import io.spindle.executor.ExecutorSetup;
import io.spindle.memory.MemoryLayout;
import io.spindle.monitor.Hosting;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * The real driver and three real executors in this JVM, which are lost and replaced when a script
 * says. Their map output and cached partitions go with them.
 */
final class ScriptedCluster implements ExecutorSource {
  private static final ThreadLocal<ScriptedCluster> STARTING = new ThreadLocal<>();
  private static final int EXECUTORS = 3;
  private static final int CORES = 2;

  final JavaSparkContext sc;
  private final Path directory;
  private final LongSupplier memory;
  private final Map<String, Executor> executors = new LinkedHashMap<>();
  private final AtomicLong spilled = new AtomicLong();
  private final List<CompletableFuture<Void>> closing = new ArrayList<>();
  private BackendContext context;
  private ClusterEvents driver;
  private int started;
  private int successes;
  private IntPredicate losesAtSuccess = count -> false;

  /** Serves the master "scripted". */
  public static final class Provider implements BackendProvider {
    @Override
    public boolean accepts(String master) {
      return master.equals("scripted");
    }

    @Override
    public Backend start(String master, BackendContext context) {
      ScriptedCluster cluster = STARTING.get();
      cluster.context = context;
      return Driver.start(context, cluster);
    }
  }

  ScriptedCluster(Path directory, String... keysAndValues) {
    this(directory, () -> 64 << 20, keysAndValues);
  }

  /**
   * @param memory each new executor's bytes of execution memory, and of storage memory
   */
  ScriptedCluster(Path directory, LongSupplier memory, String... keysAndValues) {
    this.directory = directory;
    this.memory = memory;
    SparkConf conf =
        new SparkConf()
            .setMaster("scripted")
            .setAppName("scripted")
            .set("spindle.shuffle.inlineLimit", "0")
            .set("spark.ui.enabled", "false")
            .set("spark.task.maxFailures", "1")
            .set("spark.locality.wait", "0")
            .set("spark.stage.maxConsecutiveAttempts", "50");
    for (int i = 0; i < keysAndValues.length; i += 2) {
      conf.set(keysAndValues[i], keysAndValues[i + 1]);
    }
    STARTING.set(this);
    try {
      sc = new JavaSparkContext(conf);
    } finally {
      STARTING.remove();
    }
  }

  JavaRDD<Integer> range(int count, int partitions) {
    return sc.parallelize(IntStream.range(0, count).boxed().toList(), partitions);
  }

  /** From now on, the executor of the n-th task to succeed is lost just after, if n is chosen. */
  synchronized void loseAtSuccess(IntPredicate chosen) {
    successes = 0;
    losesAtSuccess = chosen;
  }

  synchronized void loseOldest() {
    lose(executors.keySet().iterator().next());
  }

  synchronized void loseAll() {
    List.copyOf(executors.keySet()).forEach(this::lose);
  }

  synchronized int losses() {
    return started - EXECUTORS;
  }

  long spilledBytes() {
    return spilled.get();
  }

  private void lose(String id) {
    Executor executor = executors.remove(id);
    driver.executorLost(id, "the script says so", false);
    closing.add(CompletableFuture.runAsync(executor::close, work -> new Thread(work).start()));
    add();
  }

  private void add() {
    String id = String.valueOf(started++);
    String fraction =
        String.valueOf((double) memory.getAsLong() / (double) Runtime.getRuntime().maxMemory());
    Settings settings =
        context
            .settings()
            .with("spark.shuffle.memoryFraction", fraction)
            .with("spark.shuffle.safetyFraction", "1")
            .with("spark.storage.memoryFraction", fraction)
            .with("spark.storage.safetyFraction", "1");
    ExecutorInfo info =
        new ExecutorInfo(
            id,
            "localhost",
            CORES,
            new BlockLocation("localhost", "localhost", started, "executor-" + id, false),
            MemoryLayout.factsOfThisJvm(settings, "", ""));
    Executor executor =
        new Executor(
            new ExecutorSetup(
                info,
                settings,
                List.of(directory),
                context.filesDirectory(),
                context.codecs().classLoader(),
                null),
            message -> received(id, message));
    executors.put(id, executor);
    driver.executorAdded(
        info,
        message -> {
          if (isAlive(id)) {
            send(executor, message);
          }
        });
  }

  private static void send(Executor executor, ToExecutor message) {
    try {
      executor.receive(message);
    } catch (RejectedExecutionException e) {
      // It was lost while the message was on its way.
    }
  }

  private synchronized boolean isAlive(String id) {
    return executors.containsKey(id);
  }

  private synchronized void received(String id, ToDriver message) {
    if (!isAlive(id)) {
      return;
    }
    driver.received(id, message);
    if (message instanceof ToDriver.TaskEnded ended && ended.end() instanceof TaskEnd.Succeeded) {
      spilled.addAndGet(new Metrics(ended.metrics()).get(Metric.SPILLED_BYTES));
      if (losesAtSuccess.test(++successes)) {
        lose(id);
      }
    }
  }

  @Override
  public synchronized void start(ClusterEvents events) {
    driver = events;
    for (int i = 0; i < EXECUTORS; i++) {
      add();
    }
  }

  @Override
  public String applicationId() {
    return "scripted";
  }

  @Override
  public Hosting hosting() {
    return Configuration::new;
  }

  @Override
  public int expectedSlots() {
    return EXECUTORS * CORES;
  }

  @Override
  public ExecutorShape executorShape(Settings settings) {
    return new ExecutorShape(64 << 20, CORES, expectedSlots());
  }

  /** The context calls this in its turn as it stops. */
  @Override
  public void close() {
    sc.stop();
    List<Executor> left;
    synchronized (this) {
      left = List.copyOf(executors.values());
      executors.clear();
    }
    left.forEach(Executor::close);
    closing.forEach(CompletableFuture::join);
  }
}
