package io.spindle.scheduler.stage;

import static java.util.Objects.requireNonNull;

import io.spindle.backend.Job;
import io.spindle.backend.JobObserver;
import io.spindle.codec.EncodedRecords;
import io.spindle.protocol.TaskEnd;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The last stage of a job, and with it the job's progress. */
final class ResultStage extends Stage {
  final Job job;
  final JobObserver observer;

  /** Every map stage that the job has been found to need. */
  final Set<MapStage> mapStages = new LinkedHashSet<>();

  /** For each partition, where it stands in the job's list; a job may name one twice. */
  private final Map<Integer, List<Integer>> positions = new LinkedHashMap<>();

  private final BitSet done = new BitSet();
  private final BitSet everDone = new BitSet();
  private int doneCount;
  private long resultBytes;
  private long validAsOf;

  /** Whether a task has finished or committed, even one whose result was not taken. */
  private boolean hadEffects;

  ResultStage(int id, Job job, JobObserver observer) {
    super(id, job.work(), job.callSite());
    this.job = job;
    this.observer = observer;
    for (int position = 0; position < job.partitions().size(); position++) {
      positions
          .computeIfAbsent(job.partitions().get(position), unused -> new ArrayList<>(1))
          .add(position);
    }
  }

  boolean isDone() {
    return doneCount == positions.size();
  }

  long resultBytes() {
    return resultBytes;
  }

  @Override
  int[] missingPartitions() {
    return positions.keySet().stream()
        .mapToInt(Integer::intValue)
        .filter(partition -> !done.get(partition))
        .toArray();
  }

  @Override
  boolean complete(int partition, TaskEnd.Succeeded result) {
    EncodedRecords records = new EncodedRecords(result.result());
    boolean first = !everDone.get(partition);
    done.set(partition);
    everDone.set(partition);
    doneCount++;
    hadEffects = true;
    resultBytes += records.byteCount();
    requireNonNull(positions.get(partition))
        .forEach(position -> observer.partitionDone(position, records));
    return first;
  }

  @Override
  void discard(TaskEnd.Succeeded result) {
    hadEffects = true;
  }

  @Override
  void committing() {
    hadEffects = true;
  }

  @Override
  long validAsOf() {
    return validAsOf;
  }

  @Override
  void validAsOf(long epoch) {
    validAsOf = epoch;
  }

  @Override
  boolean rollBack() {
    if (hadEffects && !job.repeatable()) {
      return false;
    }
    done.clear();
    doneCount = 0;
    resultBytes = 0;
    return true;
  }
}
