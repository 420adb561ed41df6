package io.spindle.storage;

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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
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
 */
public final class BroadcastStore {
  private static final Logger LOG = LoggerFactory.getLogger(BroadcastStore.class);

  private final LocalDisks disks;
  private final BlockTransfer transfer;
  private final DriverLink driver;
  private final MemoryManager memory;
  private final Evictor evictor;
  private final Map<Long, Held> broadcasts = new ConcurrentHashMap<>();

  private static final class Held {
    final Queue<BlockFile> files = new ConcurrentLinkedQueue<>();
    final AtomicLong charged = new AtomicLong();
    volatile boolean ready;
    @Nullable Object value;
  }

  public BroadcastStore(
      LocalDisks disks,
      BlockTransfer transfer,
      DriverLink driver,
      MemoryManager memory,
      Evictor evictor) {
    this.disks = disks;
    this.transfer = transfer;
    this.driver = driver;
    this.memory = memory;
    this.evictor = evictor;
  }

  public @Nullable Object get(long id, Function<InputStream, @Nullable Object> decoder) {
    Held held = broadcasts.computeIfAbsent(id, unused -> new Held());
    if (!held.ready) {
      synchronized (held) {
        if (!held.ready) {
          held.value = decoder.apply(PieceOutput.read(pieces(id, held)));
          held.ready = true;
          // Best effort: the value is needed whether or not the cache can make room for it.
          long size = new ObjectSizes().measure(held.value);
          held.charged.set(memory.acquireStorage(size, size, Evictor.NO_NODE, evictor) ? size : 0);
        }
      }
    }
    return held.value;
  }

  public void drop(long id) {
    Held held = broadcasts.remove(id);
    if (held != null) {
      memory.releaseStorage(held.charged.getAndSet(0));
      held.files.forEach(file -> disks.delete(file.location().directory(), file.name()));
    }
  }

  private Iterator<byte[]> pieces(long id, Held held) {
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
    return Arrays.stream(files).map(this::read).iterator();
  }

  private byte[] fetch(long id, int piece, boolean fromPeer) {
    Answer answer = driver.ask(new Question.BroadcastPiece(id, piece, fromPeer));
    if (!(answer instanceof Answer.InFile found)) {
      return ((Answer.Data) answer).bytes();
    }
    try {
      return read(found.file());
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
