package io.spindle.executor;

import io.spindle.closure.StageCodec;
import io.spindle.lineage.StageWork;
import io.spindle.protocol.Answer;
import io.spindle.protocol.DriverLink;
import io.spindle.protocol.Question;
import io.spindle.protocol.ToExecutor;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What an executor knows of one stage attempt. Thread-safe. */
final class LoadedStage {
  private final ToExecutor.StageCode code;
  private final StageValues values;
  private final long number;
  private final Map<Integer, Answer.MapOutputs> shuffles = new ConcurrentHashMap<>();
  private volatile @Nullable StageWork<?> sharedWork;

  LoadedStage(ToExecutor.StageCode code, StageValues values, long number) {
    this.number = number;
    this.code = code;
    this.values = values;
    code.inputs().forEach(outputs -> shuffles.put(outputs.shuffleId(), outputs));
  }

  ToExecutor.StageCode code() {
    return code;
  }

  /** See {@link BroadcastStore#stageStarted}. */
  long number() {
    return number;
  }

  StageValues values() {
    return values;
  }

  /** The work for a task of this stage, called on that task's thread. */
  StageWork<?> work(ClassLoader classLoader) {
    StageWork<?> work = sharedWork;
    if (work == null) {
      work = StageCodec.decode(code.work(), classLoader);
      sharedWork = code.shareable() ? work : null;
    }
    return work;
  }

  /** Where a shuffle's output lies. If that changes, the driver starts a new attempt. */
  Answer.MapOutputs mapOutputs(int shuffleId, DriverLink driver) {
    return shuffles.computeIfAbsent(
        shuffleId,
        id -> ((Answer.PackedOutputs) driver.ask(new Question.WhereIsShuffle(id))).unpack());
  }
}
