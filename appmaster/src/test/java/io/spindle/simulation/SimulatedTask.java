package io.spindle.simulation;

import io.spindle.codec.JavaSerialization;
import io.spindle.lineage.StageWork;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.BlockSizes;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.Question;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToExecutor;
import io.spindle.simulation.Script.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.storage.StorageLevel;

/** One task on an executor. It reads at some point of its run, and writes at the end. */
final class SimulatedTask {
  private final SimulatedCluster cluster;
  private final SimulatedExecutor executor;
  private final ToExecutor.StageCode code;
  private final ToExecutor.TaskSpec spec;
  private final StageWork<?> work;
  private final Script<?> script;
  private final TaskInput input;
  private long startedAt;
  private long millis;
  private boolean killed;
  private boolean finishing;

  SimulatedTask(
      SimulatedCluster cluster,
      SimulatedExecutor executor,
      ToExecutor.StageCode code,
      ToExecutor.TaskSpec spec) {
    this.cluster = cluster;
    this.executor = executor;
    this.code = code;
    this.spec = spec;
    this.work = cluster.decode(code);
    this.script = Script.in(work);
    this.input = new TaskInput(cluster, executor, code, spec);
  }

  long id() {
    return spec.taskId();
  }

  void start() {
    startedAt = cluster.time.wallMillis();
    millis = script.millis() * executor.machine.slowdown;
    millis += cluster.mishap(0.3) ? cluster.random.nextLong(3 * millis + 2) : 0;
    later(cluster.random.nextLong(millis + 1), this::read);
  }

  /** Some tasks never notice, and run to their end. */
  void kill() {
    if (!cluster.mishap(0.3)) {
      killed = true;
      later(1, () -> {});
    }
  }

  private void later(long delay, Runnable next) {
    executor.after(delay, () -> resume(next));
  }

  private void resume(Runnable next) {
    if (killed && !finishing) {
      end(new TaskEnd.Killed("It was killed."));
    } else if (!finishing) {
      next.run();
    }
  }

  private void read() {
    try {
      Contents contents = input.read(work.node(), spec.partition());
      later(Math.max(0, startedAt + millis - cluster.time.wallMillis()), () -> write(contents));
    } catch (TaskInput.Stop stop) {
      if (stop.question == null) {
        end(stop.end);
      } else {
        executor.ask(
            stop.question,
            answer -> {
              input.answered(stop.question, answer);
              resume(this::read);
            });
      }
    }
  }

  private void write(Contents contents) {
    if (script.is(Trait.BROKEN) && spec.partition() == 0) {
      end(new TaskEnd.Failed("The program is broken.", null, true));
    } else if (executor.machine.diskFails) {
      cluster.history.diskFailed(code, spec.partition());
      end(new TaskEnd.Failed("No space left on device", null, true));
    } else if (script.shuffleId() >= 0) {
      succeed(
          List.of(),
          writeMapOutput(contents),
          new History.Update(true, script.shuffleId(), spec.partition()));
    } else if (script.is(Trait.COMMITS)) {
      executor.ask(new Question.MayCommit(id()), answer -> resume(() -> commit(answer, contents)));
    } else {
      deliver(contents);
    }
  }

  private MapOutput writeMapOutput(Contents read) {
    Contents kept = script.is(Trait.NORMALIZES) ? Contents.NONE : read;
    long checksum = script.is(Trait.RANDOM) ? cluster.random.nextLong() : kept.checksum();
    Contents.Output output = new Contents.Output(script.shuffleId(), spec.partition());
    String file = MapOutput.fileName(script.shuffleId(), id());
    cluster.history.fileOfTask.put(id(), file);
    executor.machine.files.put(file, kept.with(output, checksum));
    cluster.history.wrote(output, checksum);
    long[] lengths = new long[script.reducers()];
    Arrays.fill(lengths, script.is(Trait.BULKY) ? 64 << 20 : 100);
    return new MapOutput(
        id(), executor.info.blocks(), BlockSizes.of(lengths), checksum, 0, 0, 0, null, null);
  }

  private void commit(Answer answer, Contents contents) {
    if (answer instanceof Answer.Yes) {
      cluster.job(code).committed(spec.partition(), contents);
      later(cluster.latency(), () -> deliver(contents));
    } else {
      end(new TaskEnd.Killed("Another attempt publishes the partition."));
    }
  }

  private void deliver(Contents contents) {
    SimulatedJob job = cluster.job(code);
    succeed(job.encode(contents), null, new History.Update(false, job.job.id(), spec.partition()));
  }

  private void succeed(List<byte[]> result, MapOutput output, History.Update update) {
    TaskEnd end =
        new TaskEnd.Succeeded(
            result,
            output,
            List.of(JavaSerialization.toBytes(new ArrayList<>(List.of(update.toString())))),
            List.of());
    finishing = true;
    input.stored.keySet().forEach(executor::announce);
    replicate(input.stored.entrySet().iterator(), () -> report(end));
  }

  private void replicate(Iterator<Map.Entry<BlockId, StorageLevel>> blocks, Runnable then) {
    while (blocks.hasNext()) {
      Map.Entry<BlockId, StorageLevel> block = blocks.next();
      StorageLevel level = block.getValue();
      if (level.replication() > 1) {
        executor.ask(
            new Question.Replicate(block.getKey(), level.toInt(), level.replication() - 1),
            answer -> replicate(blocks, then));
        return;
      }
    }
    then.run();
  }

  private void end(TaskEnd end) {
    finishing = true;
    input.stored.keySet().forEach(executor::announce);
    report(end);
  }

  private void report(TaskEnd end) {
    executor.ended(this, end, cluster.time.wallMillis() - startedAt);
  }
}
