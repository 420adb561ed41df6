package io.spindle.scheduler;

import io.spindle.backend.BackendContext;
import io.spindle.error.SpindleException;
import io.spindle.event.EngineEvent;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.Question;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.data.BroadcastRegistry;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.ExecutorHandle;
import io.spindle.scheduler.data.ExecutorPool;
import io.spindle.scheduler.data.ShuffleOutputs;
import io.spindle.scheduler.data.ShuffleRegistry;
import io.spindle.scheduler.stage.StageScheduler;
import io.spindle.scheduler.task.Clock;
import io.spindle.scheduler.task.Provisioner;
import io.spindle.scheduler.task.TaskScheduler;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The driver's state. One thread calls it, and calls {@link #dispatch} after each batch of events.
 */
public final class Scheduler {
  private final ExecutorPool executors;
  private final ShuffleRegistry shuffles;
  private final CacheRegistry cache;
  private final BroadcastRegistry broadcasts;
  private final TaskScheduler tasks;
  private final StageScheduler stages;
  private final BackendContext context;
  private final Clock clock;

  private final Provisioner cluster;
  private final ExecutorDemand demand;

  public Scheduler(BackendContext context, Clock clock, Provisioner cluster) {
    this.cluster = cluster;
    this.context = context;
    this.clock = clock;
    this.executors = new ExecutorPool();
    this.shuffles = new ShuffleRegistry(executors);
    this.cache = new CacheRegistry(executors, shuffles);
    this.broadcasts = new BroadcastRegistry(executors);
    this.tasks = new TaskScheduler(context, clock, cluster);
    this.stages = new StageScheduler(context, clock, tasks, shuffles, cache);
    this.demand =
        new ExecutorDemand(
            context.settings(), cluster, tasks.workload(), shuffles, cache, stages::needsShuffle);
  }

  public StageScheduler jobs() {
    return stages;
  }

  public CacheRegistry cache() {
    return cache;
  }

  public BroadcastRegistry broadcasts() {
    return broadcasts;
  }

  public void executorAdded(ExecutorInfo info, Consumer<ToExecutor> link) {
    if (executors.get(info.id()) != null) {
      return;
    }
    ExecutorHandle executor = executors.add(info, link);
    broadcasts.introduce(executor);
    tasks.executorAdded(executor);
    context
        .events()
        .accept(
            new EngineEvent.ExecutorAdded(
                info.id(), info.host(), info.cores(), clock.wallMillis(), info.facts()));
  }

  public void executorLost(String executorId, String reason, boolean causedByApplication) {
    ExecutorHandle executor = executors.remove(executorId);
    if (executor == null) {
      return;
    }
    BlockLocation location = executor.info().blocks();
    cache.executorLost(executorId);
    if (!location.durable()) {
      filesLost(location::equals, causedByApplication);
    }
    executor.abandonOrders();
    tasks.executorLost(executorId, reason, causedByApplication);
    context
        .events()
        .accept(new EngineEvent.ExecutorRemoved(executorId, reason, clock.wallMillis()));
  }

  /** The executor is about to be preempted, or its node to be decommissioned. */
  public void executorDraining(String executorId) {
    tasks.drain(executorId);
  }

  /** The executor is as good as lost, but the reason has yet to come. */
  public void executorDisconnected(String executorId) {
    tasks.disconnected(executorId);
  }

  public void nodeLost(String node, String reason) {
    filesLost(location -> location.node().equals(node), false);
    for (ExecutorHandle executor : executors.onNode(node)) {
      executorLost(executor.info().id(), reason, false);
    }
  }

  private void filesLost(Predicate<BlockLocation> where, boolean causedByApplication) {
    shuffles.filesLost(where);
    cache.filesLost(where);
    broadcasts.filesLost(where);
    stages.dataLost();
    if (!causedByApplication) {
      stages.excuse(where);
    }
  }

  public void received(String executorId, ToDriver message) {
    ExecutorHandle executor = executors.get(executorId);
    if (executor == null) {
      return; // It has been given up for lost, and whatever it did is being done again.
    }
    if (message instanceof ToDriver.TaskEnded ended) {
      BlockLocation silent = unreachableService(ended.end());
      tasks.taskEnded(ended);
      if (silent != null) {
        replaceExecutorsBehind(silent);
      }
    } else if (message instanceof ToDriver.BlockStored stored) {
      BlockId block = stored.block();
      cache.stored(executor, block, stored.file());
      context
          .events()
          .accept(
              new EngineEvent.BlockStored(
                  executorId,
                  block.nodeId(),
                  block.partition(),
                  stored.heapBytes(),
                  stored.file() == null ? 0 : stored.file().length()));
    } else if (message instanceof ToDriver.BlockDropped dropped) {
      BlockId block = dropped.block();
      cache.dropped(executorId, block, dropped.forRoom());
      context
          .events()
          .accept(
              new EngineEvent.BlockDropped(
                  executorId, block.nodeId(), block.partition(), dropped.forRoom()));
    } else if (message instanceof ToDriver.PieceStored piece) {
      broadcasts.stored(piece);
    } else if (message instanceof ToDriver.OrderDone done) {
      executor.orderDone(done);
    } else if (message instanceof ToDriver.Ask ask) {
      Consumer<Answer> reply =
          answer -> executor.send(new ToExecutor.Reply(ask.questionId(), answer));
      try {
        answer(executor, ask.question(), reply);
      } catch (SpindleException e) {
        reply.accept(new Answer.Refused(String.valueOf(e.getMessage())));
      }
    } else {
      throw new AssertionError("Unhandled message: " + message);
    }
  }

  private @Nullable BlockLocation unreachableService(TaskEnd end) {
    if (!(end instanceof TaskEnd.FetchFailed fetch && fetch.unreachable())) {
      return null;
    }
    ShuffleOutputs shuffle = shuffles.find(fetch.shuffleId());
    MapOutput output = shuffle == null ? null : shuffle.get(fetch.mapIndex());
    return output != null && output.taskId() == fetch.mapTaskId() && output.location().durable()
        ? output.location()
        : null;
  }

  /** The service is down or has moved, so nobody could read what they would write next. */
  private void replaceExecutorsBehind(BlockLocation service) {
    for (ExecutorHandle executor : executors.onNode(service.node())) {
      if (executor.info().blocks().port() == service.port()) {
        executorLost(executor.info().id(), "its node's shuffle service cannot be reached", false);
        cluster.release(executor.info().id());
      }
    }
  }

  private void answer(ExecutorHandle asker, Question question, Consumer<Answer> reply) {
    if (question instanceof Question.WhereIsBlock where) {
      cache.locate(asker, where.block(), where.failed(), reply);
    } else if (question instanceof Question.MayKeep keep) {
      stages.judge(asker, keep, reply);
    } else if (question instanceof Question.Replicate replicate) {
      cache.replicate(asker, replicate, () -> reply.accept(new Answer.Yes()));
    } else if (question instanceof Question.WhereIsShuffle where) {
      reply.accept(shuffles.describe(where.shuffleId()));
    } else if (question instanceof Question.BroadcastSize size) {
      reply.accept(broadcasts.size(size.broadcastId()));
    } else if (question instanceof Question.BroadcastPiece piece) {
      reply.accept(broadcasts.piece(piece));
    } else if (question instanceof Question.ClassNumber number) {
      reply.accept(new Answer.Int(context.classes().numberOf(number.className())));
    } else if (question instanceof Question.ClassName name) {
      reply.accept(new Answer.Text(context.classes().nameOf(name.number())));
    } else if (question instanceof Question.MayCommit commit) {
      reply.accept(tasks.authorizeCommit(commit.taskId()) ? new Answer.Yes() : new Answer.No());
    } else {
      throw new AssertionError("Unhandled question: " + question);
    }
  }

  /** Starts whatever can start now. While jobs run it must also be called as time passes. */
  public void dispatch() {
    shuffles.deleteUnreachable();
    do {
      stages.advance();
      tasks.launch();
    } while (stages.needsAdvance());
    for (ExecutorInfo idle : demand.review(clock.nanos())) {
      executorLost(idle.id(), "it was idle", false);
      cluster.release(idle.id());
    }
  }
}
