package io.spindle.simulation;

import io.spindle.backend.Job;
import io.spindle.backend.JobObserver;
import io.spindle.backend.Reveals;
import io.spindle.closure.StageCodec;
import io.spindle.codec.EncodedRecords;
import io.spindle.conf.Settings;
import io.spindle.event.ExecutorFacts;
import io.spindle.lineage.Node;
import io.spindle.lineage.StageWork;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.BlockSizes;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.Question;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.rpc.MessageCodec;
import io.spindle.scheduler.Scheduler;
import io.spindle.scheduler.task.Provisioner;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Executors of four cores that keep nothing and check nothing. Their tasks take 5 to 15 seconds,
 * and the scheduler dispatches after every millisecond in which something happened.
 */
final class ScaleCluster implements Provisioner, JobObserver {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int CORES = 4;

  final Scheduler scheduler;
  long cpuNanos;
  long finished;
  long answerBytes;
  int succeededJobs;

  private final Timeline time = new Timeline();
  private final SplittableRandom random = new SplittableRandom(0);
  private final MessageCodec<ToDriver> wire = MessageCodec.of(ToDriver.class);
  private final List<Runnable> inbox = new ArrayList<>();
  private final Map<Integer, Script<?>> scripts = new HashMap<>();
  private final double emptyBlocks;
  private BlockSizes sizes;
  private boolean churns;
  private boolean instant;
  private int lastShuffle = -1;
  private int executors;
  private int nextExecutor;
  private int nextJob;

  ScaleCluster(Map<String, String> settings, double emptyBlocks) {
    this.emptyBlocks = emptyBlocks;
    this.scheduler =
        new Scheduler(
            SimulatedDriver.context(new Settings(settings), event -> {}, copy -> null), time, this);
  }

  /** Executors come one by one, and afterwards the oldest is replaced five times a second. */
  ScaleCluster churning() {
    churns = true;
    return this;
  }

  ScaleCluster withInstantTasks() {
    instant = true;
    return this;
  }

  void start(int count) {
    executors = count;
    for (int index = 0; index < count; index++) {
      time.after(churns ? 20L * index : 0, this::addExecutor);
    }
    if (churns) {
      time.after(20L * count, () -> time.every(200, this::replaceOldest));
    }
    time.every(50, () -> inbox.add(() -> {}));
    time.every(1, this::runScheduler);
  }

  private void replaceOldest() {
    String id = String.valueOf(nextExecutor - executors);
    inbox.add(() -> scheduler.executorLost(id, "it was preempted", false));
    addExecutor();
  }

  private void addExecutor() {
    String host = "h" + nextExecutor % executors;
    String id = String.valueOf(nextExecutor++);
    ExecutorInfo info =
        new ExecutorInfo(
            id,
            host,
            CORES,
            new BlockLocation(host + ".cluster.example:8041", host, 7337, "executor-" + id, true),
            ExecutorFacts.UNKNOWN);
    inbox.add(
        () ->
            scheduler.executorAdded(info, message -> time.after(1, () -> receive(info, message))));
  }

  void submit(Node<Void> node) {
    List<Integer> partitions = IntStream.range(0, node.partitionCount()).boxed().toList();
    Job job =
        new Job(
            nextJob++,
            new StageWork<>(node, Script.of(0)),
            partitions,
            Map.of("spark.scheduler.pool", "pool" + nextJob % 10),
            "job",
            true,
            Reveals.WHOLE);
    inbox.add(() -> scheduler.jobs().submit(job, this));
  }

  void runUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      time.step();
    }
  }

  private void runScheduler() {
    if (!inbox.isEmpty()) {
      long start = THREADS.getCurrentThreadCpuTime();
      inbox.forEach(Runnable::run);
      scheduler.dispatch();
      cpuNanos += THREADS.getCurrentThreadCpuTime() - start;
      inbox.clear();
    }
  }

  private void receive(ExecutorInfo executor, ToExecutor message) {
    if (message instanceof ToExecutor.StageCode code) {
      Script<?> script =
          scripts.computeIfAbsent(
              code.codeId(),
              id -> Script.in(StageCodec.decode(code.work(), getClass().getClassLoader())));
      if (script.shuffleId() >= 0) {
        lastShuffle = script.shuffleId();
      } else if (lastShuffle >= 0 && code.inputs().isEmpty()) {
        tell(executor, new ToDriver.Ask(0, new Question.WhereIsShuffle(lastShuffle)));
      }
    } else if (message instanceof ToExecutor.Launch launch) {
      launch.tasks().forEach(task -> run(executor, task));
    } else if (message instanceof ToExecutor.Reply reply
        && reply.answer() instanceof Answer.PackedOutputs packed) {
      answerBytes = packed.pieces().stream().mapToLong(piece -> piece.length).sum();
    }
  }

  private void run(ExecutorInfo executor, ToExecutor.TaskSpec task) {
    long millis = instant ? 0 : random.nextLong(5000, 15_000);
    time.after(
        millis,
        () -> {
          Script<?> script = scripts.get(task.codeId());
          MapOutput output =
              script.shuffleId() < 0
                  ? null
                  : new MapOutput(
                      task.taskId(),
                      executor.blocks(),
                      sizesOf(script.reducers()),
                      random.nextLong(),
                      0,
                      0,
                      0,
                      null,
                      null);
          Metrics metrics = new Metrics();
          metrics.add(Metric.RUN_NANOS, millis * 1_000_000);
          finished++;
          tell(
              executor,
              new ToDriver.TaskEnded(
                  task.taskId(),
                  new TaskEnd.Succeeded(List.of(), output, List.of(), List.of()),
                  metrics.toArray()));
        });
  }

  private BlockSizes sizesOf(int reducers) {
    if (sizes == null || emptyBlocks > 0) {
      long[] lengths = new long[reducers];
      Arrays.setAll(lengths, block -> random.nextDouble() < emptyBlocks ? 0 : 5000 + block % 1000);
      sizes = BlockSizes.of(lengths);
    }
    return sizes;
  }

  /**
   * Through the wire format, so that the driver shares no object that it would not in a cluster.
   */
  private void tell(ExecutorInfo executor, ToDriver message) {
    ToDriver copy = wire.decode(wire.encode(message));
    inbox.add(() -> scheduler.received(executor.id(), copy));
  }

  @Override
  public int initialExecutors() {
    return 0;
  }

  @Override
  public int slotsPerExecutor() {
    return CORES;
  }

  @Override
  public void want(Demand demand) {}

  @Override
  public void release(String executorId) {}

  @Override
  public Optional<String> rackOf(String host) {
    return Optional.of("rack" + Integer.parseInt(host.substring(1)) / 40);
  }

  @Override
  public void partitionDone(int position, EncodedRecords result) {}

  @Override
  public void succeeded() {
    succeededJobs++;
  }

  @Override
  public void failed(String message, Throwable cause) {
    throw new AssertionError(message, cause);
  }
}
