package io.spindle.keyed;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.Planning;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import scala.Tuple2;

/** Samples a partition's keys, each with the number of records it stands for. It is repeatable. */
final class KeySampler<K, V>
    implements PartitionAction<Tuple2<K, V>, Tuple2<K, Double>>, Planning, Shareable {
  private final int wanted;

  KeySampler(int wanted) {
    this.wanted = wanted;
  }

  @Override
  public void run(
      Node<Tuple2<K, V>> node, int partition, TaskScope task, Sink<Tuple2<K, Double>> results)
      throws Exception {
    Reservoir reservoir = new Reservoir(wanted, new SplittableRandom(partition), task.codec());
    node.push(partition, task, reservoir);
    double weight = (double) reservoir.seen / reservoir.keys.size();
    for (byte[] key : reservoir.keys) {
      results.accept(new Tuple2<>(Unchecked.cast(task.codec().read(new ByteReader(key))), weight));
    }
  }

  /**
   * Li's Algorithm L, which draws how many records to pass over, so that most cost one comparison.
   */
  private static final class Reservoir implements Sink<Tuple2<?, ?>> {
    private final int capacity;
    private final SplittableRandom random;
    private final RecordCodec codec;

    /** Encoded, because the program may reuse a key's object. */
    private final List<byte[]> keys = new ArrayList<>();

    private long seen;
    private long nextTaken = 1;
    private double threshold = 1;

    Reservoir(int capacity, SplittableRandom random, RecordCodec codec) {
      this.capacity = capacity;
      this.random = random;
      this.codec = codec;
    }

    @Override
    public void accept(Tuple2<?, ?> pair) {
      if (++seen == nextTaken) {
        take(pair._1());
      }
    }

    private void take(Object key) {
      ByteWriter encoded = new ByteWriter(32);
      codec.write(key, encoded);
      if (keys.size() < capacity) {
        keys.add(encoded.array());
      } else {
        keys.set(random.nextInt(capacity), encoded.array());
      }
      nextTaken++;
      if (keys.size() == capacity) {
        threshold *= Math.exp(Math.log(1 - random.nextDouble()) / capacity);
        nextTaken += (long) (Math.log(1 - random.nextDouble()) / Math.log1p(-threshold));
      }
    }
  }
}
