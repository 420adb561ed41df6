package io.spindle.scheduler.stage;

import static java.util.Objects.requireNonNull;

import io.spindle.lineage.Shuffle;
import io.spindle.protocol.TaskEnd;
import io.spindle.scheduler.data.ShuffleOutputs;
import io.spindle.scheduler.data.ShuffleRegistry;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a shuffle. It is shared by the jobs that need that shuffle at the same time. */
final class MapStage extends Stage {
  /** Held so that the shuffle counts as reachable while the stage exists. */
  final Shuffle shuffle;

  final ShuffleOutputs outputs;
  private final ShuffleRegistry registry;

  MapStage(int id, Shuffle shuffle, ShuffleRegistry registry) {
    super(id, shuffle.mapWork(), shuffle.parent().callSite());
    this.shuffle = shuffle;
    this.registry = registry;
    this.outputs = registry.of(shuffle);
  }

  @Override
  int[] missingPartitions() {
    return IntStream.range(0, outputs.mapCount())
        .filter(index -> outputs.get(index) == null)
        .toArray();
  }

  @Override
  boolean complete(int partition, TaskEnd.Succeeded result) {
    boolean first = !outputs.wasEverComputed(partition);
    registry.register(outputs, partition, requireNonNull(result.mapOutput()));
    return first;
  }

  @Override
  void discard(TaskEnd.Succeeded result) {
    registry.delete(shuffle.id(), List.of(requireNonNull(result.mapOutput())));
  }

  @Override
  long validAsOf() {
    return outputs.validAsOf();
  }

  @Override
  void validAsOf(long epoch) {
    outputs.validAsOf(epoch);
  }

  @Override
  boolean rollBack() {
    registry.rollBack(outputs);
    return true;
  }
}
