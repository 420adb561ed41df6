package io.spindle.cache;

import static java.util.Objects.requireNonNull;

import io.spindle.block.BlockFileWriter;
import io.spindle.block.BlockPart;
import io.spindle.block.BlockTransfer;
import io.spindle.block.LocalDisks;
import io.spindle.codec.ByteReader;
import io.spindle.codec.PieceOutput;
import io.spindle.conf.Settings;
import io.spindle.error.SpindleException;
import io.spindle.error.Unchecked;
import io.spindle.heap.ObjectSizes;
import io.spindle.memory.Evictor;
import io.spindle.memory.MemoryManager;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.DriverLink;
import io.spindle.protocol.Question;
import io.spindle.protocol.ToDriver;
import io.spindle.spill.FrameReader;
import io.spindle.spill.FrameWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Fetches each broadcast once. On a cluster, a broadcast of several pieces is fetched in random
 * order and kept in block files, so that executors take most pieces from each other, not from the
 * driver.
 *
 * <p>Values count as storage memory. Those that no running stage has used are evicted, least
 * recently used first, and fetched again when they are next asked for.
 */
public final class BroadcastStore implements Evictor {
  private static final Logger LOG = LoggerFactory.getLogger(BroadcastStore.class);

  private final LocalDisks disks;
  private final BlockTransfer transfer;
  private final DriverLink driver;
  private final MemoryManager memory;
  private final Evictor partitions;

  /** Least recently used first. The store's lock guards it, and what each is charged. */
  private final Map<Long, Held> broadcasts = new LinkedHashMap<>(16, 0.75f, true);

  /** Stages are numbered as they are loaded. These are the ones that have not been forgotten. */
  private final NavigableSet<Long> runningStages = new TreeSet<>();

  private long lastStage;

  /** Its own lock is held while it is fetched. */
  private static final class Held {
    final Queue<BlockFile> files = new ConcurrentLinkedQueue<>();

    /** Once all are in files here, the pieces in order. */
    List<BlockFile> pieces = List.of();

    /** The value, for as long as it is charged for. */
    @Nullable Object charged;

    long bytes;

    /** The value, for as long as it is on the heap at all, so that there are never two. */
    Reference<@Nullable Object> known = new WeakReference<>(null);

    /** The newest stage that may have been given the value. */
    long usedBy;
  }

  public BroadcastStore(
      LocalDisks disks,
      BlockTransfer transfer,
      DriverLink driver,
      MemoryManager memory,
      Evictor partitions) {
    this.disks = disks;
    this.transfer = transfer;
    this.driver = driver;
    this.memory = memory;
    this.partitions = partitions;
  }

  /**
   * Returns the number to give {@link #stageEnded}. A stage's code holds on to the values it reads.
   */
  public synchronized long stageStarted() {
    runningStages.add(++lastStage);
    return lastStage;
  }

  public synchronized void stageEnded(long stage) {
    runningStages.remove(stage);
  }

  public @Nullable Object get(long id, Function<InputStream, @Nullable Object> decoder) {
    Held held;
    synchronized (this) {
      held = broadcasts.computeIfAbsent(id, unused -> new Held());
      held.usedBy = lastStage;
      if (held.charged != null) {
        return held.charged;
      }
    }
    synchronized (held) {
      Object value = held.known.get();
      if (value == null) {
        value = decoder.apply(PieceOutput.read(pieces(id, held)));
        held.bytes = new ObjectSizes().measure(value);
      }
      if (value != null && !isCharged(held)) {
        charge(id, held, value);
      }
      return value;
    }
  }

  private synchronized boolean isCharged(Held held) {
    return held.charged != null;
  }

  /** Best effort: the value is needed whether or not there is room for it. */
  private void charge(long id, Held held, Object value) {
    boolean granted = memory.acquireStorage(held.bytes, held.bytes, NO_NODE, this);
    synchronized (this) {
      held.known = granted ? new WeakReference<>(value) : new SoftReference<>(value);
      held.charged = granted ? value : null;
      if (broadcasts.get(id) != held) {
        free(held);
      }
    }
  }

  /** An idle broadcast goes before a cached partition, which costs more to get back. */
  @Override
  public boolean evictOne(int sparedNodeId) {
    return evictIdle() || partitions.evictOne(sparedNodeId);
  }

  private synchronized boolean evictIdle() {
    long oldestRunning = runningStages.isEmpty() ? Long.MAX_VALUE : runningStages.first();
    for (Held held : broadcasts.values()) {
      if (held.charged != null && held.usedBy < oldestRunning) {
        release(held);
        return true;
      }
    }
    return false;
  }

  private void release(Held held) {
    if (held.charged != null) {
      held.charged = null;
      memory.releaseStorage(held.bytes);
    }
  }

  public synchronized void drop(long id) {
    Held held = broadcasts.remove(id);
    if (held != null) {
      free(held);
    }
  }

  private void free(Held held) {
    release(held);
    for (BlockFile file = held.files.poll(); file != null; file = held.files.poll()) {
      disks.delete(file.location().directory(), file.name());
    }
  }

  private Iterator<byte[]> pieces(long id, Held held) {
    if (!held.pieces.isEmpty()) {
      return IntStream.range(0, held.pieces.size())
          .mapToObj(piece -> readOrFetch(id, piece, held.pieces.get(piece)))
          .iterator();
    }
    if (!(driver.ask(new Question.BroadcastSize(id)) instanceof Answer.Int count)) {
      throw Unchecked.rethrow(
          new SparkException("Broadcast " + id + " was used after it was destroyed."));
    }
    List<Integer> order =
        IntStream.range(0, count.value()).boxed().collect(Collectors.toCollection(ArrayList::new));
    if (order.size() == 1 || !transfer.hasPeers()) {
      return order.stream().map(piece -> fetch(id, piece, false)).iterator();
    }
    Collections.shuffle(order);
    BlockFile[] files = new BlockFile[order.size()];
    for (int piece : order) {
      files[piece] = save(fetch(id, piece, true));
      held.files.add(files[piece]);
      driver.tell(new ToDriver.PieceStored(id, piece, files[piece]));
    }
    held.pieces = List.of(files);
    return pieces(id, held);
  }

  private byte[] fetch(long id, int piece, boolean fromPeer) {
    Answer answer = driver.ask(new Question.BroadcastPiece(id, piece, fromPeer));
    if (!(answer instanceof Answer.InFile found)) {
      return ((Answer.Data) answer).bytes();
    }
    return readOrFetch(id, piece, found.file());
  }

  private byte[] readOrFetch(long id, int piece, BlockFile file) {
    try {
      return read(file);
    } catch (UncheckedIOException | SpindleException e) {
      LOG.info(
          "Fetching piece {} of broadcast {} from the driver instead: {}", piece, id, e.toString());
      return fetch(id, piece, false);
    }
  }

  private BlockFile save(byte[] piece) {
    try (BlockFileWriter file = disks.create(disks.uniqueName("broadcast_"))) {
      FrameWriter out = new FrameWriter(file.data(), new Settings(Map.of()));
      out.writeFrame(piece, 0, piece.length);
      return file.commit(out.flush());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] read(BlockFile file) {
    ByteReader frame =
        requireNonNull(
            new FrameReader(transfer.read(file, () -> {}), BlockPart.wholeOf(file)).next());
    return Arrays.copyOfRange(frame.array(), frame.position(), frame.limit());
  }
}
