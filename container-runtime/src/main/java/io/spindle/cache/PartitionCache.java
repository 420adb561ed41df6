package io.spindle.cache;

import static java.util.Objects.requireNonNull;

import io.spindle.block.BlockPart;
import io.spindle.block.BlockTransfer;
import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Fingerprints;
import io.spindle.codec.Frames;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.RecordIterator;
import io.spindle.error.SpindleException;
import io.spindle.memory.Evictor;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.DriverLink;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.Question;
import io.spindle.spill.FrameReader;
import io.spindle.task.CacheLostException;
import io.spindle.task.TaskScope;
import io.spindle.task.TaskServices;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One task's use of the cache: it finds a partition here or elsewhere, or computes and keeps it.
 */
public final class PartitionCache {
  private static final Logger LOG = LoggerFactory.getLogger(PartitionCache.class);

  private final BlockStore store;
  private final Evictor evictor;
  private final BlockTransfer transfer;
  private final DriverLink driver;
  private final TaskScope task;
  private final TaskUpdates updates;
  private final Map<BlockId, StorageLevel> stored = new LinkedHashMap<>();
  private final Set<BlockStore.Lease> leases = Collections.newSetFromMap(new IdentityHashMap<>(2));

  public PartitionCache(
      BlockStore store,
      Evictor evictor,
      BlockTransfer transfer,
      DriverLink driver,
      TaskScope task,
      TaskUpdates updates) {
    this.evictor = evictor;
    this.updates = updates;
    this.store = store;
    this.transfer = transfer;
    this.driver = driver;
    this.task = task;
    task.<AutoCloseable>closeAtEnd(() -> leases.forEach(BlockStore.Lease::close));
  }

  public <T> Iterator<T> read(
      BlockId id, StorageLevel level, TaskServices.Computation<T> computation) throws Exception {
    BlockStore.Lease local = store.lease(id);
    if (local != null) {
      return read(id, local);
    }
    BlockFile unreadable = null;
    while (driver.ask(new Question.WhereIsBlock(id, unreadable)) instanceof Answer.InFile found) {
      try {
        Frames frames = open(found.file());
        Deque<ByteReader> first = new ArrayDeque<>(Stream.ofNullable(frames.next()).toList());
        return decode(id, Frames.concat(List.of(first::poll, frames)));
      } catch (UncheckedIOException | SpindleException e) {
        unreadable = found.file();
      }
    }
    return keep(id, level, level.deserialized(), computation);
  }

  /** A task may read more blocks than memory holds, so each is let go of at its last record. */
  private <T> Iterator<T> read(BlockId id, BlockStore.Lease lease) {
    leases.add(lease);
    Runnable release =
        () -> {
          if (leases.remove(lease)) {
            lease.close();
          }
        };
    HeapBlock heap = lease.heap();
    if (heap != null) {
      return heap.read(task.codec(), release);
    }
    return decode(id, open(requireNonNull(lease.file())).atEnd(release));
  }

  private Frames open(BlockFile file) {
    return new FrameReader(transfer.read(file, task::checkNotKilled), BlockPart.wholeOf(file));
  }

  /** Once records have been handed out, the only way to recover is to start the task again. */
  private <T> Iterator<T> decode(BlockId id, Frames frames) {
    return new RecordIterator<>(
        () -> {
          try {
            return frames.next();
          } catch (UncheckedIOException | SpindleException e) {
            task.checkNotKilled();
            store.drop(id);
            throw task.abandon(new CacheLostException(id.nodeId(), id.partition(), e));
          }
        },
        task.codec());
  }

  private <T> Iterator<T> keep(
      BlockId id, StorageLevel level, boolean asObjects, TaskServices.Computation<T> computation)
      throws Exception {
    int mark = updates.mark();
    Iterator<T> source = computation.start();
    DigestedRecords<T> records = new DigestedRecords<>(source, fingerprintsFor(level, asObjects));
    RecordCodec codec = task.codec();
    Reservation reservation = task.closeAtEnd(store.reserve(id, evictor));
    HeapBlock block = asObjects ? new HeapBlock.Objects() : new HeapBlock.Encoded(codec);
    // Memory is asked for as the block grows, so one that is too large is never whole on the heap.
    boolean fits = level.useMemory() && !level.useOffHeap();
    while (fits && records.hasNext()) {
      T record = records.next();
      block.add(record);
      fits = reservation.tryHold(block.bytes());
      if (asObjects && records.reusesObjects()) {
        // The earlier records are overwritten already, so it starts again and keeps bytes.
        reservation.close();
        updates.takeSince(mark);
        return canEncode(record) ? keep(id, level, false, computation) : passOn(id, computation);
      }
    }
    block.seal();
    if (!fits && !level.useDisk()) {
      store.refuse(id);
      return new Resumed<>(block.read(codec, reservation::close), source);
    }
    if (!fits) {
      records.leaveHeap();
    }
    requireWhole();
    BlockStore.Lease lease =
        fits
            ? store.put(id, level, block, reservation)
            : store.put(
                id,
                level,
                out -> {
                  block.writeTo(out, codec);
                  out.writeAll(records, codec);
                  requireWhole();
                });
    reservation.close();
    if (lease == null) {
      updates.takeSince(mark); // Another task here has kept the partition meanwhile.
      return read(id, level, computation);
    }
    Answer answer = null;
    try {
      answer =
          driver.ask(
              new Question.MayKeep(id, records.digest(id.version()), updates.takeSince(mark)));
    } finally {
      store.decide(lease, answer instanceof Answer.Yes);
    }
    if (answer instanceof Answer.InFile first) {
      return decode(id, open(first.file()));
    } else if (answer instanceof Answer.No) {
      throw task.abandon(new CacheLostException(id.nodeId(), id.partition(), null));
    }
    stored.put(id, level);
    return read(id, lease);
  }

  /** Null for what only the driver's own heap will hold, since no failure can take that away. */
  private @Nullable Fingerprints fingerprintsFor(StorageLevel level, boolean asObjects) {
    if (!level.useDisk() && task.services().executor().id().equals(ExecutorInfo.DRIVER)) {
      return null;
    }
    return asObjects ? Fingerprints.remembering() : Fingerprints.forgetting();
  }

  private boolean canEncode(@Nullable Object record) {
    try {
      task.services().executor().codecs().newCodec().write(record, new ByteWriter(64));
      return true;
    } catch (Exception e) {
      return false;
    }
  }

  private <T> Iterator<T> passOn(BlockId id, TaskServices.Computation<T> computation)
      throws Exception {
    LOG.warn(
        "Partition {} of RDD {} is not cached: its function reuses one object for many records, and that object cannot be serialized. Return a new object for each record.",
        id.partition(),
        id.nodeId());
    return computation.start();
  }

  /** User code may have swallowed a failed read or a kill, and then records are missing. */
  private void requireWhole() {
    task.checkNotAbandoned();
    task.checkNotKilled();
  }

  /** Makes the blocks that the task computed known to the driver. */
  public void publish() {
    stored.keySet().forEach(store::announce);
  }

  /** Waits until the published blocks have the copies that their levels ask for. */
  public void replicate() {
    stored.forEach(
        (id, level) -> {
          if (level.replication() > 1) {
            driver.ask(new Question.Replicate(id, level.toInt(), level.replication() - 1));
          }
        });
  }

  /** The records that were unrolled before memory ran out, then those not yet computed. */
  private static final class Resumed<T> implements Iterator<T> {

    private final Iterator<T> rest;
    private Iterator<T> current;

    Resumed(Iterator<T> unrolled, Iterator<T> rest) {
      this.current = unrolled;

      this.rest = rest;
    }

    @Override
    public boolean hasNext() {
      if (current != rest && !current.hasNext()) {
        current = rest;
      }
      return current.hasNext();
    }

    @Override
    public T next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return current.next();
    }
  }
}
