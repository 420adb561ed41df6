package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.backend.Job;
import io.spindle.backend.Reveals;
import io.spindle.closure.StageCodec;
import io.spindle.conf.Settings;
import io.spindle.event.ExecutorFacts;
import io.spindle.lineage.Node;
import io.spindle.lineage.StageWork;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.ToExecutor;
import io.spindle.simulation.ResourceManager.Exit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** An application on a simulated cluster: it runs jobs, lets time pass and injects faults. */
final class SimulatedCluster {
  static final int MAX_LATENCY = 400;
  private static final long PATIENCE_MILLIS = TimeUnit.MINUTES.toMillis(30);
  private static final int SERVICE_PORT = 7337;

  final Timeline time = new Timeline();
  final History history = new History();
  final Datasets data = new Datasets();
  final List<Machine> machines = new ArrayList<>();
  final List<SimulatedJob> jobs = new ArrayList<>();
  final ClusterShape shape;
  final SplittableRandom random;
  final Settings settings;
  final ResourceManager manager;
  final SimulatedDriver driver;
  private final Map<String, SimulatedExecutor> executors = new LinkedHashMap<>();
  private final Map<Integer, StageWork<?>> decoded = new HashMap<>();

  SimulatedCluster(ClusterShape shape, long seed) {
    this.shape = shape;
    this.random = new SplittableRandom(seed);
    this.settings = new Settings(shape.settings);
    IntStream.range(0, shape.machines).forEach(unused -> addMachine());
    this.manager = shape.manager.apply(this);
    this.driver = new SimulatedDriver(this, manager);
  }

  static ClusterShape shape() {
    return new ClusterShape();
  }

  SimulatedJob submit(Node<Void> node, Script<Void> script) {
    return submit(node, script, "default");
  }

  SimulatedJob submit(Node<Void> node, Script<Void> script, String pool) {
    return submit(node, script, pool, IntStream.range(0, node.partitionCount()).boxed().toList());
  }

  SimulatedJob submit(Node<Void> node, Script<Void> script, String pool, List<Integer> partitions) {
    Map<String, String> properties =
        Map.of("spark.scheduler.pool", pool, SimulatedJob.ID_PROPERTY, String.valueOf(jobs.size()));
    boolean repeatable = !script.is(Script.Trait.SIDE_EFFECTS);
    SimulatedJob job =
        new SimulatedJob(
            this,
            new Job(
                jobs.size(),
                new StageWork<>(node, script),
                partitions,
                properties,
                "job",
                repeatable,
                Set.copyOf(partitions).size() < node.partitionCount()
                    ? Reveals.PART
                    : Reveals.WHOLE));
    jobs.add(job);
    driver.submit(job);
    return job;
  }

  /** Runs a job, which must succeed. */
  SimulatedJob run(Node<Void> node, Script<Void> script) {
    return finish(submit(node, script));
  }

  SimulatedJob finish(SimulatedJob job) {
    runUntil(job::isDone);
    assertThat(job.failure()).isNull();
    return job;
  }

  void runUntil(BooleanSupplier condition) {
    long deadline = time.wallMillis() + PATIENCE_MILLIS;
    while (!condition.getAsBoolean()) {
      if (time.wallMillis() > deadline) {
        throw new AssertionError("Still waiting after half an hour of simulated time.");
      }
      time.step();
    }
  }

  void runFor(long millis) {
    AtomicBoolean over = new AtomicBoolean();
    time.after(millis, () -> over.set(true));
    runUntil(over::get);
  }

  void kill(SimulatedExecutor executor, Exit exit) {
    if (executor.isAlive()) {
      stop(executor, exit);
      manager.exited(executor, exit);
    }
  }

  /** It says nothing more, until its connection times out and it is stopped. */
  void hang(SimulatedExecutor executor, long timeoutMillis) {
    stop(executor, Exit.HUNG);
    time.after(timeoutMillis, () -> manager.exited(executor, Exit.HUNG));
  }

  void stop(SimulatedExecutor executor, Exit exit) {
    history.crashes += exit.isCharged() ? 1 : 0;
    history.damages += executor.info.blocks().durable() ? 0 : 1;
    executor.stop();
  }

  /** An empty machine takes its place. */
  void lose(Machine machine) {
    List<SimulatedExecutor> victims =
        executors().stream().filter(executor -> executor.machine.equals(machine)).toList();
    machine.alive = false;
    history.damages++;
    victims.forEach(executor -> stop(executor, Exit.HUNG));
    addMachine();
    manager.lost(machine, victims);
  }

  /** To a reader, a file that fails its checksum is as good as gone. */
  void corrupt(Machine machine, String file) {
    history.damages++;
    machine.files.remove(file);
  }

  private void addMachine() {
    machines.add(new Machine("h" + machines.size(), "rack" + machines.size() / 2));
  }

  Machine machine(String host) {
    return machines.get(Integer.parseInt(host.substring(1)));
  }

  SimulatedExecutor launch(String id, Machine machine) {
    int port = shape.durable ? SERVICE_PORT : 10_000 + executors.size();
    BlockLocation blocks = new BlockLocation(machine.host, machine.host, port, id, shape.durable);
    SimulatedExecutor executor =
        new SimulatedExecutor(
            this,
            new ExecutorInfo(id, machine.host, shape.cores, blocks, ExecutorFacts.UNKNOWN),
            machine);
    executors.put(id, executor);
    return executor;
  }

  SimulatedExecutor executor(String id) {
    return executors.get(id);
  }

  Collection<SimulatedExecutor> everyExecutor() {
    return executors.values();
  }

  /** Those that are alive. */
  List<SimulatedExecutor> executors() {
    return executors.values().stream().filter(SimulatedExecutor::isAlive).toList();
  }

  boolean canReach(BlockLocation location, Machine reader) {
    Machine holder = machine(location.host());
    return holder.alive
        && (location.durable()
            || holder.equals(reader)
            || executor(location.directory()).isAlive());
  }

  /** Null if the file cannot be read. */
  Contents read(BlockLocation location, String name, Machine reader) {
    return canReach(location, reader) ? machine(location.host()).files.get(name) : null;
  }

  StageWork<?> decode(ToExecutor.StageCode code) {
    return decoded.computeIfAbsent(
        code.codeId(), id -> StageCodec.decode(code.work(), getClass().getClassLoader()));
  }

  SimulatedJob job(ToExecutor.StageCode code) {
    return jobs.get(Integer.parseInt(code.properties().get(SimulatedJob.ID_PROPERTY)));
  }

  /** True with the given chance, and never in a reliable cluster. */
  boolean mishap(double chance) {
    return shape.unreliable && random.nextDouble() < chance;
  }

  long latency() {
    return mishap(0.03) ? random.nextInt(MAX_LATENCY) : 1;
  }
}
