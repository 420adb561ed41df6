package io.spindle.sql.execute;

import io.spindle.codec.Digest;
import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.lineage.PartitionAction;
import io.spindle.pipeline.Sink;
import io.spindle.sql.operator.Scatter;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BatchCodec;
import io.spindle.sql.vector.Hashing;
import io.spindle.sql.vector.Vector;
import io.spindle.task.TaskScope;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.sql.types.DataType;

/**
 * Batches as records of bytes, which is how they are cached, checkpointed and sent to the driver.
 */
final class EncodedBatches {
  private EncodedBatches() {}

  /** Sends a partition's batches back as the task's result. */
  record Send() implements PartitionAction<Batch, byte[]> {
    @Override
    public void run(Node<Batch> node, int partition, TaskScope task, Sink<byte[]> results)
        throws Exception {
      for (Iterator<Batch> batches = node.iterator(partition, task); batches.hasNext(); ) {
        results.accept(BatchCodec.toBytes(batches.next()));
      }
    }
  }

  /** Encodes its parent's batches, joining small ones. */
  static final class Encode extends Node<byte[]> {
    private final List<DataType> types;
    private final int batchSize;

    Encode(Node<Batch> parent, List<DataType> types, int batchSize) {
      super(new OneToOne(parent), null);
      this.types = types;
      this.batchSize = batchSize;
    }

    @Override
    protected int countPartitions() {
      return parent(0).partitionCount();
    }

    @Override
    protected Iterator<byte[]> compute(int partition, TaskScope task) throws Exception {
      return new Encoding(this.<Batch>parent(0).iterator(partition, task), types, batchSize);
    }
  }

  /** Its digest is of the rows, however they fall into batches and whichever vectors hold them. */
  private static final class Encoding implements Iterator<byte[]>, Digest.Source {
    private final Iterator<Batch> input;
    private final Deque<byte[]> ready = new ArrayDeque<>();
    private final Scatter joiner;
    private Digest digest = Digest.EMPTY;

    Encoding(Iterator<Batch> input, List<DataType> types, int batchSize) {
      this.input = input;
      this.joiner = new Scatter(types, 1, batchSize, (only, batch) -> add(batch.load()));
    }

    private void add(Batch batch) {
      Vector[] columns = new Vector[batch.width()];
      Arrays.setAll(columns, batch::column);
      digest = digest.followedBy(Hashing.of(columns, batch.size()));
      ready.add(BatchCodec.toBytes(batch));
    }

    @Override
    public boolean hasNext() {
      while (ready.isEmpty() && input.hasNext()) {
        Batch batch = input.next();
        joiner.add(batch, new int[batch.size()]);
      }
      if (ready.isEmpty()) {
        joiner.flush();
      }
      return !ready.isEmpty();
    }

    @Override
    public byte[] next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return ready.remove();
    }

    @Override
    public Digest digest() {
      return digest;
    }
  }

  /** Decodes its parent's records, each column only if it is read. */
  static final class Decode extends Node<Batch> {
    Decode(Node<byte[]> parent) {
      super(new OneToOne(parent), null);
    }

    @Override
    protected int countPartitions() {
      return parent(0).partitionCount();
    }

    @Override
    protected Iterator<Batch> compute(int partition, TaskScope task) throws Exception {
      return BatchCodec.fromBytes(this.<byte[]>parent(0).iterator(partition, task)).iterator();
    }
  }
}
