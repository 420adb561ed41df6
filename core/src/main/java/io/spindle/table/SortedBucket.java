package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Frames;
import io.spindle.codec.Group;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import io.spindle.error.Unchecked;
import io.spindle.sort.KeyOrder;
import io.spindle.sort.PairSorter;
import io.spindle.spill.FrameWriter;
import io.spindle.spill.SpillFile;
import io.spindle.task.MemoryAccount;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * A bucket that is too large for memory, with its keys in the order of a {@link LoadedBucket}.
 *
 * <p>A sort by hash brings each key's records together, which shows the rank of its first. A sort
 * by that rank then gives the groups. Through both, a record is an array of bytes: its side, its
 * rank, its key and its value.
 */
final class SortedBucket implements Groups {
  private static final int RANK = Integer.BYTES;
  private static final int KEY = RANK + Long.BYTES;
  private static final int KEYS_REMEMBERED = 64;

  private final TaskScope task;
  private final MemoryAccount memory;
  private final HeldValues decoder;
  private final List<Collection<?>> values;
  private final Iterator<Tuple2<Long, byte[]>> records;
  private @Nullable Tuple2<Long, byte[]> pending;
  private @Nullable Object key;
  private long nextRank;
  private long groupBytes;
  private long groupRecords;

  SortedBucket(
      TaskScope task,
      MemoryAccount memory,
      HeldValues decoder,
      Consumer<Object> objectKeyCheck,
      int sides,
      HashBuckets buckets,
      int bucket) {
    this.task = task;
    this.memory = memory;
    this.decoder = decoder;
    this.values = new ArrayList<>(Collections.nCopies(sides, List.of()));
    List<Frames> hashed = new ArrayList<>();
    for (int side = 0; side < sides; side++) {
      hashed.add(byHash(buckets.take(bucket, side), side));
    }
    try (SpillFile ranked = new SpillFile(task.services().executor())) {
      writeByFirstRank(sort(Frames.concat(hashed)), objectKeyCheck, ranked.writer());
      this.records = sort(ranked.read(0, ranked.flush(task.metrics())));
    }
    this.pending = records.hasNext() ? records.next() : null;
  }

  private Iterator<Tuple2<Long, byte[]>> sort(Frames pairs) {
    return PairSorter.sort(pairs, new KeyOrder<>(null, true), task);
  }

  private Frames byHash(Frames pairs, int side) {
    return () -> {
      ByteReader frame = pairs.next();
      if (frame == null) {
        return null;
      }
      byte[] bytes = frame.array();
      ByteWriter out = new ByteWriter(frame.limit() - frame.position());
      for (int from = frame.position(), end; from < frame.limit(); from = end) {
        int keyEnd = Tags.end(bytes, from);
        end = Tags.end(bytes, keyEnd);
        RecordCodec.writeLong(KeyEquality.hash(bytes, from, keyEnd, task.codec()), out);
        out.writeByte(Tags.BYTES);
        out.writeInt(KEY + end - from);
        out.writeInt(side);
        out.writeLong(nextRank++);
        out.write(bytes, from, end - from);
      }
      return new ByteReader(out.array(), 0, out.position());
    };
  }

  private void writeByFirstRank(
      Iterator<Tuple2<Long, byte[]>> byHash, Consumer<Object> objectKeyCheck, FrameWriter out) {
    KeyIndex keys = new KeyIndex(task.codec(), objectKeyCheck);
    KeyBatch batch = new KeyBatch(task.codec(), false);
    List<Long> firstRanks = new ArrayList<>();
    int[] id = new int[1];
    long hash = 0;
    while (byHash.hasNext()) {
      task.checkNotKilled();
      Tuple2<Long, byte[]> next = byHash.next();
      if (next._1() != hash && keys.size() >= KEYS_REMEMBERED) {
        keys.clear(true);
        firstRanks.clear();
      }
      hash = next._1();
      byte[] record = next._2();
      batch.addEncoded(record, KEY, Tags.end(record, KEY));
      keys.addAll(batch, id);
      if (id[0] == firstRanks.size()) {
        firstRanks.add(RawMemory.getLong(record, RANK));
      }
      RecordCodec.writeLong(firstRanks.get(id[0]), out.records());
      task.codec().write(record, out.records());
      out.endRecord();
    }
  }

  @Override
  public boolean advance() {
    memory.shrinkTo(0);
    if (pending == null) {
      return false;
    }
    long group = pending._1();
    key = decoder.decode(pending._2(), KEY);
    groupBytes = 0;
    groupRecords = 0;
    for (int side = 0; side < values.size(); side++) {
      values.set(side, gather(group, side));
    }
    return true;
  }

  private Collection<?> gather(long group, int side) {
    List<@Nullable Object> held = new ArrayList<>();
    SpilledGroup<Object> spilled = null;
    while (pending != null && pending._1() == group && RawMemory.getInt(pending._2(), 0) == side) {
      task.checkNotKilled();
      byte[] record = pending._2();
      held.add(decoder.decode(record, Tags.end(record, KEY)));
      if (spilled == null && !makeRoomFor(record) && held.size() > 1) {
        spilled = new SpilledGroup<>(task.services().executor());
      }
      if (spilled != null) {
        for (Object value : held) {
          spilled.append(value, task.codec());
        }
        held.clear();
      }
      pending = records.hasNext() ? records.next() : null;
    }
    return spilled == null ? new Group<>(held.toArray()) : spilled.seal(task.metrics());
  }

  private boolean makeRoomFor(byte[] record) {
    groupBytes += record.length - KEY;
    return memory.tryHold(LoadedBucket.footprint(groupBytes, ++groupRecords));
  }

  @Override
  public @Nullable Object key() {
    return key;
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
