package io.spindle.scheduler.stage;

import static java.util.Objects.requireNonNull;

import io.spindle.backend.Accumulators;
import io.spindle.backend.BackendContext;
import io.spindle.codec.JavaSerialization;
import io.spindle.error.Unchecked;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The accumulator updates of running jobs, by the partition that made them. Until its job ends, a
 * partition that is computed again from changed input replaces its update. User code runs in here.
 */
final class PendingUpdates {
  /** Updates beyond this are confirmed as they come. */
  private static final long MAX_BYTES = 64 << 20;

  private final BackendContext context;
  private final Map<Owner, Map<Integer, Entry>> pending = new LinkedHashMap<>();
  private long bytes;

  /** A stage, or a persisted node. */
  record Owner(boolean isStage, int id) {}

  /** Without updates if they are confirmed already. */
  private record Entry(long epoch, @Nullable List<Accumulators.Update> updates, long bytes) {}

  PendingUpdates(BackendContext context) {
    this.context = context;
  }

  /**
   * @param counts false if the partition has been counted before, in this job or another
   */
  void add(Owner owner, int partition, List<byte[]> serialized, boolean counts, long epoch) {
    Entry earlier = pending.getOrDefault(owner, Map.of()).get(partition);
    if (earlier == null ? !counts || serialized.isEmpty() : earlier.epoch() == epoch) {
      return;
    }
    Map<Integer, Entry> entries = pending.computeIfAbsent(owner, unused -> new TreeMap<>());
    if (earlier != null) {
      if (earlier.updates() == null) {
        throw new IllegalStateException(
            "A partition was recomputed from changed input, and its first update was too large to keep for taking back. Checkpoint the RDD before this action.");
      }
      entries.remove(partition);
      bytes -= earlier.bytes();
      earlier.updates().forEach(Accumulators.Update::retract);
    }
    List<Accumulators.Update> updates = new ArrayList<>();
    long size = 0;
    for (byte[] piece : serialized) {
      size += piece.length;
      List<Object> copies =
          Unchecked.cast(JavaSerialization.fromBytes(piece, context.codecs().classLoader()));
      copies.forEach(copy -> updates.add(context.accumulators().offer(copy)));
    }
    if (bytes + size <= MAX_BYTES) {
      bytes += size;
      entries.put(partition, new Entry(epoch, updates, size));
    } else {
      entries.put(partition, new Entry(epoch, null, 0));
      updates.forEach(Accumulators.Update::confirm);
    }
  }

  /**
   * Confirms the updates of some stages, and of every persisted node, in the order of partitions.
   */
  void confirm(IntPredicate stageIds) {
    List<Entry> due = new ArrayList<>();
    for (Owner owner : List.copyOf(pending.keySet())) {
      if (!owner.isStage() || stageIds.test(owner.id())) {
        due.addAll(requireNonNull(pending.remove(owner)).values());
      }
    }
    due.forEach(entry -> bytes -= entry.bytes());
    for (Entry entry : due) {
      if (entry.updates() != null) {
        entry.updates().forEach(Accumulators.Update::confirm);
      }
    }
  }
}
