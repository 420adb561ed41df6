package io.spindle.sql.exchange;

import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BatchCodec;
import io.spindle.task.ShuffleSlice;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Reads one slice of a shuffle for each partition. */
final class ExchangeReader extends Node<Batch> {
  private final int shuffleId;

  /** The four numbers of each slice. */
  private final int[] slices;

  ExchangeReader(Shuffle shuffle, List<ShuffleSlice> slices) {
    super(shuffle, null);
    this.shuffleId = shuffle.id();
    this.slices =
        slices.stream()
            .flatMapToInt(
                slice ->
                    IntStream.of(
                        slice.firstPartition(),
                        slice.endPartition(),
                        slice.firstMap(),
                        slice.endMap()))
            .toArray();
  }

  @Override
  protected int countPartitions() {
    return slices.length / 4;
  }

  @Override
  public int mainInputOf(int partition, Shuffle shuffle) {
    return shuffle.partitionCount() == 1 ? -1 : slices[4 * partition];
  }

  @Override
  protected Iterator<Batch> compute(int partition, TaskScope task) {
    int at = 4 * partition;
    ShuffleSlice slice =
        new ShuffleSlice(slices[at], slices[at + 1], slices[at + 2], slices[at + 3]);
    return BatchCodec.fromFrames(task.services().readShuffle(shuffleId, slice)).iterator();
  }
}
