package io.spindle.scheduler.data;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.lineage.Shuffle;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.MapOutput;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Every shuffle that a program can still reach. When it cannot, the files are deleted.
 *
 * <p>A rerun map task may give other records than it did before. Each time one does, a new
 * <em>epoch</em> begins, and whatever was computed from that shuffle in an earlier epoch must not
 * be mixed with what is computed from it now.
 */
public final class ShuffleRegistry {
  public static final Setting<Bytes> INLINE_LIMIT =
      Setting.bytes("spindle.shuffle.inlineLimit", Bytes.ONE)
          .doc(
              "A map output up to this size is kept by the driver and sent with the stages that read it, instead of being a file; 0 for none.")
          .defaultValue("16k");

  /** The most inline output that the driver sends out for one shuffle, over all executors. */
  private static final long INLINE_BYTES_SENT = 16 << 20;

  /** With this much held, further shuffles are written to files. */
  private static final long INLINE_BYTES_HELD = 32 << 20;

  private final ExecutorPool executors;
  private final Map<Integer, Tracked> shuffles = new LinkedHashMap<>();
  private final ReferenceQueue<Shuffle> unreachable = new ReferenceQueue<>();
  private long epoch;
  private long inlineBytes;

  private static final class Tracked extends WeakReference<Shuffle> {
    final ShuffleOutputs outputs;

    Tracked(Shuffle shuffle, ReferenceQueue<Shuffle> queue) {
      super(shuffle, queue);
      this.outputs = new ShuffleOutputs(shuffle.id(), shuffle.parent().partitionCount());
    }
  }

  public ShuffleRegistry(ExecutorPool executors) {
    this.executors = executors;
  }

  public long epoch() {
    return epoch;
  }

  /** A persisted partition has come out differently. */
  long beginEpoch() {
    return ++epoch;
  }

  public ShuffleOutputs of(Shuffle shuffle) {
    return shuffles.computeIfAbsent(shuffle.id(), id -> new Tracked(shuffle, unreachable)).outputs;
  }

  public @Nullable ShuffleOutputs find(int shuffleId) {
    Tracked tracked = shuffles.get(shuffleId);
    return tracked == null ? null : tracked.outputs;
  }

  public Answer describe(int shuffleId) {
    ShuffleOutputs outputs = find(shuffleId);
    // A shuffle behind a cached node is not planned, and is needed after all if the cache is lost.
    return outputs != null
        ? outputs.pack()
        : Answer.PackedOutputs.of(
            new Answer.MapOutputs(shuffleId, Collections.singletonList(null)));
  }

  /**
   * The most that each of a shuffle's map tasks may hand to the driver instead of writing a file.
   */
  public int inlineLimit(ShuffleOutputs shuffle, Settings settings) {
    long copies = (long) Math.max(1, shuffle.mapCount()) * Math.max(2, executors.all().size());
    return inlineBytes >= INLINE_BYTES_HELD
        ? 0
        : (int) Math.min(settings.get(INLINE_LIMIT).count(), INLINE_BYTES_SENT / copies);
  }

  public void register(ShuffleOutputs shuffle, int mapIndex, MapOutput output) {
    inlineBytes += output.inlineBytes();
    if (shuffle.put(mapIndex, output, epoch + 1)) {
      epoch++;
    }
  }

  /** Discards every output, because the shuffle's input has changed. */
  public void rollBack(ShuffleOutputs shuffle) {
    release(shuffle.id(), shuffle.rollBack());
  }

  /** Forgets outputs and deletes their files. */
  public void discard(ShuffleOutputs shuffle, Predicate<MapOutput> which) {
    release(shuffle.id(), shuffle.remove(which));
  }

  private void release(int shuffleId, List<MapOutput> removed) {
    removed.forEach(output -> inlineBytes -= output.inlineBytes());
    delete(shuffleId, removed);
  }

  /** Deletes the files of outputs that are not registered. */
  public void delete(int shuffleId, List<MapOutput> outputs) {
    Map<BlockLocation, List<String>> names = new LinkedHashMap<>();
    for (MapOutput output : outputs) {
      if (output.isInFile()) {
        names
            .computeIfAbsent(output.location(), unused -> new ArrayList<>())
            .add(MapOutput.fileName(shuffleId, output.taskId()));
      }
    }
    names.forEach(executors::deleteFiles);
  }

  public void filesLost(Predicate<BlockLocation> where) {
    shuffles
        .values()
        .forEach(
            tracked ->
                discard(
                    tracked.outputs, output -> output.isInFile() && where.test(output.location())));
  }

  public void deleteUnreachable() {
    while (unreachable.poll() instanceof Tracked tracked) {
      shuffles.remove(tracked.outputs.id());
      discard(tracked.outputs, output -> true);
    }
  }

  public Set<BlockLocation> locationsThatDieWithTheirExecutor(IntPredicate ofShuffle) {
    return shuffles.values().stream()
        .filter(tracked -> ofShuffle.test(tracked.outputs.id()))
        .flatMap(tracked -> tracked.outputs.all())
        .filter(MapOutput::isInFile)
        .map(MapOutput::location)
        .filter(location -> !location.durable())
        .collect(Collectors.toSet());
  }
}
