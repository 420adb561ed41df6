package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.codec.Group;
import io.spindle.codec.Tags;
import io.spindle.error.Unchecked;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Splits a bucket that is too large for memory. No hash can split one key's values, so the key most
 * likely to be the cause is taken out, and is this cursor's only group. Each split removes a key,
 * which is what makes grouping finish whatever the data.
 */
final class HeavyKey implements Groups {
  private final TaskScope task;
  private final HeldValues decoder;
  private final KeyIndex keys;
  private final List<Collection<?>> values = new ArrayList<>();
  private final KeyBatch batch;
  private final int[] id = new int[1];
  private long hash;
  private boolean visited;

  /** Moves the other keys of {@code bucket} to {@code rest}. */
  HeavyKey(
      TaskScope task,
      HeldValues decoder,
      Consumer<Object> objectKeyCheck,
      int sides,
      HashBuckets from,
      int bucket,
      HashBuckets rest) {
    this.task = task;
    this.decoder = decoder;
    this.batch = new KeyBatch(task.codec(), false);
    this.keys = new KeyIndex(task.codec(), objectKeyCheck);
    int largest =
        IntStream.range(0, sides)
            .boxed()
            .max(Comparator.comparingLong(side -> from.bytes(bucket, side)))
            .orElseThrow();
    values.addAll(Collections.nCopies(sides, new Group<>(new Object[0])));
    for (int i = 0; i < sides; i++) {
      int side = (largest + i) % sides;
      separate(from.take(bucket, side), side, rest);
    }
  }

  private void separate(Frames frames, int side, HashBuckets rest) {
    SpilledGroup<Object> heavy = null;
    for (ByteReader frame = frames.next(); frame != null; frame = frames.next()) {
      task.checkNotKilled();
      if (keys.size() == 0 && frame.hasRemaining()) {
        choose(frame, rest);
      }
      byte[] bytes = frame.array();
      for (int from = frame.position(); from < frame.limit(); ) {
        int keyEnd = Tags.end(bytes, from);
        int end = Tags.end(bytes, keyEnd);
        if (rest.hashOfKey(bytes, from, keyEnd) == hash && idOf(bytes, from) == 0) {
          heavy = heavy != null ? heavy : new SpilledGroup<>(task.services().executor());
          heavy.append(decoder.decode(bytes, keyEnd), task.codec());
        } else {
          rest.addEncoded(side, bytes, from, keyEnd, end);
        }
        from = end;
      }
    }
    if (heavy != null) {
      values.set(side, heavy.seal(task.metrics()));
    }
  }

  /** Picks the frame's majority key, if it has one, by Boyer and Moore's vote. */
  private void choose(ByteReader frame, HashBuckets hashes) {
    byte[] bytes = frame.array();
    int candidate = 0;
    int lead = 0;
    for (int from = frame.position(); from < frame.limit(); ) {
      int keyEnd = Tags.end(bytes, from);
      long vote = hashes.hashOfKey(bytes, from, keyEnd);
      if (lead == 0) {
        candidate = from;
        hash = vote;
      }
      lead += vote == hash ? 1 : -1;
      from = Tags.end(bytes, keyEnd);
    }
    idOf(bytes, candidate);
  }

  private int idOf(byte[] bytes, int keyStart) {
    batch.addEncoded(bytes, keyStart, Tags.end(bytes, keyStart));
    keys.addAll(batch, id);
    return id[0];
  }

  @Override
  public boolean advance() {
    boolean first = !visited;
    visited = true;
    return first;
  }

  @Override
  public @Nullable Object key() {
    return keys.key(0);
  }

  @Override
  public boolean isEmpty(int side) {
    return values.get(side).isEmpty();
  }

  @Override
  public <V> Collection<V> values(int side) {
    return Unchecked.cast(values.get(side));
  }

  @Override
  public <V> Iterator<V> stream(int side) {
    return this.<V>values(side).iterator();
  }
}
