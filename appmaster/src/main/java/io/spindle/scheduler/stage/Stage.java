package io.spindle.scheduler.stage;

import io.spindle.lineage.Shuffle;
import io.spindle.lineage.StageWork;
import io.spindle.protocol.TaskEnd;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Work on some partitions of a node that needs no shuffle of its own in between. */
abstract sealed class Stage permits MapStage, ResultStage {
  final int id;
  final StageWork<?> work;
  final String name;

  /** The attempt that has tasks out, if any. A stage never has two. */
  @Nullable StageAttempt attempt;

  int attempts;

  final FetchRounds failedFetches = new FetchRounds();

  /** The shuffles that it reads, as far as is known; null when the cache may have changed. */
  @Nullable List<Shuffle> inputs;

  /** Set once a task has missed a cached partition whose lineage had been left out. */
  boolean distrustsCache;

  Stage(int id, StageWork<?> work, String name) {
    this.id = id;
    this.work = work;
    this.name = name;
  }

  abstract int[] missingPartitions();

  /** Takes a task's result. Returns whether this is the partition's first ever. */
  abstract boolean complete(int partition, TaskEnd.Succeeded result);

  /** Takes the result of a task that is of no use. */
  abstract void discard(TaskEnd.Succeeded result);

  /** A task has been allowed to publish its output. */
  void committing() {}

  /** The finished partitions agree with the stage's inputs as those were in this epoch. */
  abstract long validAsOf();

  abstract void validAsOf(long epoch);

  /** Forgets every finished partition. Returns false if that cannot be done. */
  abstract boolean rollBack();

  @Override
  public String toString() {
    return "Stage %d (%s)".formatted(id, name);
  }
}
