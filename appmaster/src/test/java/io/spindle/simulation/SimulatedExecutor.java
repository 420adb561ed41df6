package io.spindle.simulation;

import static java.util.Objects.requireNonNull;

import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.Chore;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.Question;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.spark.storage.StorageLevel;

/** Answers the driver as an executor does: slots, a queue, a cache, and orders. */
final class SimulatedExecutor {
  final ExecutorInfo info;
  final Machine machine;
  final Map<Integer, ToExecutor.StageCode> stages = new HashMap<>();
  final Map<BlockId, Block> blocks = new LinkedHashMap<>();
  final Set<SimulatedTask> running = new LinkedHashSet<>();
  private final SimulatedCluster cluster;
  private final Link<ToDriver> toDriver;
  private final Link<ToExecutor> fromDriver;
  private final Deque<SimulatedTask> queued = new ArrayDeque<>();
  private final Map<Long, Consumer<Answer>> questions = new HashMap<>();
  private long nextQuestion;
  private boolean alive = true;

  /** A cached partition. It is on the heap if it has no file. */
  record Block(Contents contents, BlockFile file) {}

  SimulatedExecutor(SimulatedCluster cluster, ExecutorInfo info, Machine machine) {
    this.cluster = cluster;
    this.info = info;
    this.machine = machine;
    this.toDriver =
        new Link<>(
            cluster,
            message -> !(message instanceof ToDriver.Ask),
            message -> cluster.driver.received(info.id(), message));
    this.fromDriver =
        new Link<>(cluster, message -> !(message instanceof ToExecutor.Launch), this::receive);
  }

  Consumer<ToExecutor> link() {
    return fromDriver;
  }

  boolean isAlive() {
    return alive;
  }

  boolean isIdle() {
    return running.isEmpty() && queued.isEmpty() && questions.isEmpty() && stages.isEmpty();
  }

  /** It dies or hangs; to the others, that differs only in how long it takes to find out. */
  void stop() {
    alive = false;
    toDriver.cut();
    fromDriver.cut();
  }

  void after(long millis, Runnable action) {
    cluster.time.after(
        millis,
        () -> {
          if (alive) {
            action.run();
          }
        });
  }

  void tell(ToDriver message) {
    toDriver.accept(message);
  }

  void ask(Question question, Consumer<Answer> then) {
    questions.put(nextQuestion, then);
    tell(new ToDriver.Ask(nextQuestion++, question));
  }

  private void receive(ToExecutor message) {
    if (message instanceof ToExecutor.Launch launch) {
      for (ToExecutor.TaskSpec spec : launch.tasks()) {
        queued.add(
            new SimulatedTask(
                cluster,
                this,
                requireNonNull(stages.get(spec.codeId()), "A task came without its code."),
                spec));
      }
      fillSlots();
    } else if (message instanceof ToExecutor.StageCode code) {
      stages.put(code.codeId(), code);
    } else if (message instanceof ToExecutor.ForgetStage forget) {
      stages.remove(forget.codeId());
    } else if (message instanceof ToExecutor.Reply reply) {
      Optional.ofNullable(questions.remove(reply.questionId()))
          .ifPresent(then -> then.accept(reply.answer()));
    } else if (message instanceof ToExecutor.Kill kill) {
      handBack(task -> task.id() == kill.taskId(), new TaskEnd.Killed(kill.reason()));
      running.stream().filter(task -> task.id() == kill.taskId()).forEach(SimulatedTask::kill);
    } else if (message instanceof ToExecutor.Recall) {
      handBack(task -> true, new TaskEnd.Recalled());

    } else if (message instanceof ToExecutor.Order order) {
      carryOut(order.chore(), file -> tell(new ToDriver.OrderDone(order.orderId(), file)));
    } else {
      throw new AssertionError("Unhandled message: " + message);
    }
  }

  private void handBack(Predicate<SimulatedTask> which, TaskEnd end) {
    for (SimulatedTask task : queued.stream().filter(which).toList()) {
      queued.remove(task);
      tell(new ToDriver.TaskEnded(task.id(), end, new Metrics().toArray()));
    }
  }

  private void fillSlots() {
    while (running.size() < info.cores() && !queued.isEmpty()) {
      SimulatedTask task = queued.remove();
      running.add(task);
      task.start();
    }
  }

  void ended(SimulatedTask task, TaskEnd end, long millis) {
    Metrics metrics = new Metrics();
    metrics.add(Metric.RUN_NANOS, Math.max(100_000, millis * 1_000_000));
    running.remove(task);
    tell(new ToDriver.TaskEnded(task.id(), end, metrics.toArray()));
    fillSlots();
  }

  private void carryOut(Chore chore, Consumer<BlockFile> done) {
    if (chore instanceof Chore.DropCached drop) {
      blocks.keySet().stream()
          .filter(id -> id.nodeId() == drop.nodeId() && id.version() < drop.belowVersion())
          .toList()
          .forEach(this::drop);
      done.accept(null);
    } else if (chore instanceof Chore.DeleteFiles delete) {
      delete.names().forEach(machine.files::remove);
      done.accept(null);
    } else if (chore instanceof Chore.Export export) {
      after(cluster.latency(), () -> done.accept(export(export.block())));
    } else if (chore instanceof Chore.Replicate copy) {
      Contents contents = cluster.read(copy.source().location(), copy.source().name(), machine);
      after(
          cluster.latency(),
          () -> {
            if (contents != null) {
              store(copy.block(), contents, new StorageLevel(copy.levelFlags(), 1));
              announce(copy.block());
            }
            done.accept(null);
          });
    } else {
      throw new AssertionError("Unhandled chore: " + chore);
    }
  }

  void store(BlockId id, Contents contents, StorageLevel level) {
    if (blocks.putIfAbsent(id, new Block(contents, null)) == null && !level.useMemory()) {
      export(id);
    }
  }

  private BlockFile export(BlockId id) {
    Block block = blocks.get(id);
    if (block == null || block.file() != null) {
      return block == null ? null : block.file();
    }
    BlockFile file = new BlockFile(info.blocks(), "rdd_" + cluster.random.nextLong(), 1);
    machine.files.put(file.name(), block.contents());
    blocks.put(id, new Block(block.contents(), file));
    return file;
  }

  void announce(BlockId id) {
    if (blocks.containsKey(id)) {
      tell(new ToDriver.BlockStored(id, blocks.get(id).file(), 0));
    }
  }

  void drop(BlockId id) {
    Block block = blocks.remove(id);
    if (block != null) {
      Optional.ofNullable(block.file()).ifPresent(file -> machine.files.remove(file.name()));
      tell(new ToDriver.BlockDropped(id, false));
    }
  }
}
