package io.spindle.keyed;

import io.spindle.codec.Fingerprints;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.RecordIterator;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.Shuffle;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.ShuffleWriter;
import io.spindle.task.TaskScope;
import java.util.Iterator;

/** Records dealt out in turn to a new number of partitions. */
final class RepartitionedNode<T> extends Node<T> {
  private final int partitions;

  RepartitionedNode(Node<T> parent, int partitions) {
    super(new Shuffle(parent, partitions, id -> new Dealer<>(id, partitions)), null);
    this.partitions = partitions;
  }

  @Override
  protected int countPartitions() {
    return partitions;
  }

  @Override
  public boolean onlyMovesRecords() {
    return true;
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) {
    Shuffle shuffle = (Shuffle) dependencies().get(0);
    return new RecordIterator<>(task.services().readShuffle(shuffle.id(), partition), task.codec());
  }

  private static final class Dealer<T> implements PartitionAction<T, Void>, Shareable {
    private final int shuffleId;
    private final int partitions;

    Dealer(int shuffleId, int partitions) {
      this.shuffleId = shuffleId;
      this.partitions = partitions;
    }

    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<Void> results)
        throws Exception {
      ShuffleWriter writer = task.services().writeShuffle(shuffleId, partitions);
      RecordCodec codec = task.codec();
      node.push(
          partition,
          task,
          new Sink<>() {
            // Tasks start at evenly spaced places, so that small inputs come out balanced too.
            private int next = (int) ((long) partition * partitions / node.partitionCount());

            @Override
            public void accept(T record) {
              long graphs = codec.graphsWritten();
              codec.write(record, writer.beginRecord(next));
              if (codec.graphsWritten() == graphs) {
                writer.endRecord();
              } else {
                writer.endRecord(Fingerprints.of(record, Fingerprints.THOROUGH));
              }
              next = next + 1 == partitions ? 0 : next + 1;
            }
          });
      writer.commit(null);
    }
  }
}
