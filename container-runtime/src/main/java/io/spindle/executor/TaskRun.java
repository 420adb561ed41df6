package io.spindle.executor;

import static java.util.Objects.requireNonNull;

import io.spindle.cache.PartitionCache;
import io.spindle.cache.TaskUpdates;
import io.spindle.codec.EncodedRecords;
import io.spindle.codec.RecordCodec;
import io.spindle.exchange.MapOutputWriter;
import io.spindle.exchange.ShuffleReader;
import io.spindle.memory.TaskMemory;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.Question;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.task.CacheLostException;
import io.spindle.task.ExecutorServices;
import io.spindle.task.MemoryAccount;
import io.spindle.task.Metric;
import io.spindle.task.ResultSettings;
import io.spindle.task.ShuffleInput;
import io.spindle.task.ShuffleSlice;
import io.spindle.task.ShuffleWriter;
import io.spindle.task.StageValue;
import io.spindle.task.TaskIdentity;
import io.spindle.task.TaskScope;
import io.spindle.task.TaskServices;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** One task, from the driver's description of it to the report of how it ended. */
final class TaskRun implements TaskServices {
  /** A shorter task has hardly waited for the collector, and asking it would show in its time. */
  private static final long WORTH_WATCHING_NANOS = 2_000_000;

  private final ExecutorParts executor;
  private final LoadedStage stage;
  private final ToExecutor.TaskSpec spec;
  private final TaskScope scope;
  private final TaskUpdates updates;
  private final PartitionCache cache;
  private final Queue<TaskEnd.Totals> totals = new ConcurrentLinkedQueue<>();
  private @Nullable RecordCodec codec;
  private @Nullable TaskMemory memory;
  private @Nullable MapOutputWriter mapOutput;

  /** The thread to interrupt, while the task runs. Guarded by this. */
  private @Nullable Thread thread;

  TaskRun(ExecutorParts executor, LoadedStage stage, ToExecutor.TaskSpec spec) {
    ToExecutor.StageCode code = stage.code();
    this.executor = executor;
    this.stage = stage;
    this.spec = spec;
    this.scope =
        new TaskScope(
            new TaskIdentity(
                spec.taskId(),
                code.stageId(),
                code.stageAttempt(),
                spec.partition(),
                code.partitionCount(),
                spec.attempt()),
            code.properties(),
            unused -> this);
    this.updates = new TaskUpdates(scope);
    this.cache =
        new PartitionCache(
            executor.blocks,
            executor.broadcasts,
            executor.transfer,
            executor.driver,
            scope,
            updates);
  }

  long id() {
    return spec.taskId();
  }

  synchronized void kill(String reason, boolean interrupt) {
    scope.kill(reason);
    if (interrupt && thread != null) {
      thread.interrupt();
    }
  }

  /** Runs the task on this thread. Whatever goes wrong is in the report. */
  ToDriver.TaskEnded run(RecordCodec slotCodec) {
    long start = System.nanoTime();
    long paused = executor.heap.pausedMillis();
    TaskEnd end;
    attach(Thread.currentThread());
    try (TaskMemory taskMemory =
        executor.memory.startTask(executor.broadcasts, scope::checkNotKilled)) {
      codec = slotCodec;
      memory = taskMemory;
      end = succeed();
    } catch (Throwable failure) {
      end = fail(failure);
    } finally {
      attach(null);
    }
    long nanos = System.nanoTime() - start;
    scope.metrics().add(Metric.RUN_NANOS, nanos);
    if (nanos > WORTH_WATCHING_NANOS) {
      scope
          .metrics()
          .add(Metric.GC_MILLIS, Math.max(0, executor.heap.pausedMillis() - Math.max(0, paused)));
      scope.metrics().add(Metric.PEAK_HEAP_BYTES, Math.max(1, executor.heap.peakBytes()));
    }
    return new ToDriver.TaskEnded(spec.taskId(), end, scope.metrics().toArray());
  }

  private synchronized void attach(@Nullable Thread running) {
    thread = running;
    Thread.interrupted(); // One task's interrupt must not reach the next.
  }

  private TaskEnd succeed() throws Exception {
    ClassLoader classLoader = executor.codecs().classLoader();
    Thread.currentThread().setContextClassLoader(classLoader);
    long limit = ResultSettings.maxResultBytes(executor.settings());
    EncodedRecords.Builder results = new EncodedRecords.Builder(codec());
    scope.run(
        () -> {
          scope.checkNotKilled();
          executor.files.fetchExpected(executor.broadcasts);
          stage
              .work(classLoader)
              .run(
                  spec.partition(),
                  scope,
                  record -> {
                    results.add(record);
                    if (results.byteCount() > limit) {
                      throw ResultSettings.tooLarge(results.byteCount(), limit);
                    }
                  });
          scope.checkNotAbandoned();
          scope.checkNotKilled();
        });
    List<byte[]> accumulators = updates.rest();
    cache.publish();
    cache.replicate();
    scope.metrics().add(Metric.RESULT_BYTES, results.byteCount());
    return new TaskEnd.Succeeded(
        results.build().chunks(),
        mapOutput == null ? null : mapOutput.output(),
        accumulators,
        List.copyOf(totals));
  }

  private TaskEnd fail(Throwable failure) {
    cache.publish();
    MapOutput written = mapOutput == null ? null : mapOutput.output();
    if (written != null && written.isInFile()) {
      executor.disks.delete(written.location().directory(), requireNonNull(mapOutput).fileName());
    }
    if (failure instanceof IOException || failure instanceof UncheckedIOException) {
      executor.disks.examine();
    }
    return TaskFailures.describe(failure, scope);
  }

  @Override
  public ExecutorServices executor() {
    return executor;
  }

  @Override
  public RecordCodec codec() {
    return requireNonNull(codec);
  }

  @Override
  public MemoryAccount openMemoryAccount() {
    return requireNonNull(memory).openAccount();
  }

  @Override
  public <T> Iterator<T> inputOf(int nodeId, int partition) {
    for (ToExecutor.SourceInput input : spec.inputs()) {
      if (input.source().nodeId() == nodeId && input.source().partition() == partition) {
        return new EncodedRecords(input.records()).decode(codec());
      }
    }
    // The driver leaves out inputs that lie behind a cached partition.
    throw scope.abandon(new CacheLostException(nodeId, partition, null));
  }

  @Override
  public <T> Iterator<T> digested(int shuffleId, int partition, Iterator<T> records) {
    return executor.id().equals(ExecutorInfo.DRIVER)
        ? records
        : new DigestedTotals<>(
            records, digest -> totals.add(new TaskEnd.Totals(shuffleId, partition, digest)));
  }

  @Override
  public ShuffleWriter writeShuffle(int shuffleId, int partitionCount) {
    mapOutput =
        MapOutputWriter.open(
            new MapOutputWriter.Target(
                scope, executor.disks, shuffleId, partitionCount, stage.code().inlineLimit()));
    return mapOutput;
  }

  @Override
  public ShuffleInput readShuffle(int shuffleId, ShuffleSlice slice) {
    return new ShuffleReader(
        stage.mapOutputs(shuffleId, executor.driver), slice, executor.transfer, scope);
  }

  @Override
  public <T> T shared(long key, Supplier<StageValue<T>> maker) {
    return stage.values().get(key, maker);
  }

  @Override
  public <T> Iterator<T> cached(
      int nodeId, int partition, StorageLevel level, Computation<T> computation) throws Exception {
    long version = stage.code().cacheVersions().getOrDefault(nodeId, 0L);
    return cache.read(new BlockId(nodeId, partition, version), level, computation);
  }

  @Override
  public boolean requestCommit() {
    scope.checkNotAbandoned();
    return executor.driver.ask(new Question.MayCommit(spec.taskId())) instanceof Answer.Yes;
  }
}
