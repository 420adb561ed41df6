package io.spindle.executor;

import static java.util.Objects.requireNonNull;

import io.spindle.block.BlockPart;
import io.spindle.codec.Frames;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.Chore;
import io.spindle.protocol.DriverLink;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.spill.FrameReader;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Acts on the driver's messages, which must come one at a time and in order. */
public final class Executor implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Executor.class);

  private final ExecutorParts parts;
  private final TaskSlots slots;
  private final Map<Integer, LoadedStage> stages = new HashMap<>();

  /** For work on disks and the network that must wait neither for a slot nor hold up messages. */
  private final ExecutorService chores =
      Executors.newCachedThreadPool(
          chore -> {
            Thread thread = new Thread(chore, "spindle-chore");
            thread.setDaemon(true);
            return thread;
          });

  public Executor(ExecutorSetup setup, Consumer<ToDriver> driver) {
    this.parts = new ExecutorParts(setup, new DriverLink(driver));
    this.slots = new TaskSlots(parts, setup.info().cores());
    chores.execute(parts.heap::load);
  }

  public void receive(ToExecutor message) {
    if (message instanceof ToExecutor.Launch launch) {
      for (ToExecutor.TaskSpec task : launch.tasks()) {
        slots.add(new TaskRun(parts, requireNonNull(stages.get(task.codeId())), task));
      }
    } else if (message instanceof ToExecutor.StageCode code) {
      stages.put(
          code.codeId(),
          new LoadedStage(
              code,
              new StageValues(parts.memory, parts.broadcasts),
              parts.broadcasts.stageStarted()));
    } else if (message instanceof ToExecutor.ForgetStage forget) {
      LoadedStage ended = stages.remove(forget.codeId());
      if (ended != null) {
        ended.values().close();
        parts.broadcasts.stageEnded(ended.number());
      }
    } else if (message instanceof ToExecutor.Reply reply) {
      parts.driver.deliver(reply);
    } else if (message instanceof ToExecutor.Kill kill) {
      slots.kill(kill.taskId(), kill.reason(), kill.interrupt());
    } else if (message instanceof ToExecutor.Recall) {
      slots.recallQueued();
    } else if (message instanceof ToExecutor.AddFile file) {
      parts.files.expect(file);

    } else if (message instanceof ToExecutor.Order order) {
      accept(order);
    } else {
      throw new AssertionError("Unhandled message: " + message);
    }
  }

  private void accept(ToExecutor.Order order) {
    // Dropping is done at once, so that no task launched later can find what was dropped.
    if (order.chore() instanceof Chore.DropCached drop) {
      parts.blocks.dropNode(drop.nodeId(), drop.belowVersion());
    } else if (order.chore() instanceof Chore.DropBroadcast drop) {
      parts.broadcasts.drop(drop.broadcastId());
    } else {
      chores.execute(
          () ->
              parts.driver.tell(new ToDriver.OrderDone(order.orderId(), carryOut(order.chore()))));
      return;
    }
    parts.driver.tell(new ToDriver.OrderDone(order.orderId(), null));
  }

  private @Nullable BlockFile carryOut(Chore chore) {
    Thread.currentThread().setContextClassLoader(parts.codecs().classLoader());
    try {
      if (chore instanceof Chore.Export export) {
        return parts.blocks.export(export.block());
      } else if (chore instanceof Chore.DeleteFiles delete) {
        delete.names().forEach(name -> parts.disks.delete(delete.directory(), name));
        return null;
      }
      Chore.Replicate copy = (Chore.Replicate) chore;
      Frames source =
          new FrameReader(
              parts.transfer.read(copy.source(), () -> {}), BlockPart.wholeOf(copy.source()));
      parts.blocks.replicate(copy.block(), new StorageLevel(copy.levelFlags(), 1), source);
    } catch (Throwable e) {
      LOG.warn("Cannot carry out {}; no job depends on it.", chore, e);
    }
    return null;
  }

  @Override
  public void close() {
    parts.driver.close();
    slots.close();
    chores.shutdownNow();
    parts.disks.close();
  }
}
