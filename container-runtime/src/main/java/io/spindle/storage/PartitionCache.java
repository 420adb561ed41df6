package io.spindle.storage;

import static java.util.Objects.requireNonNull;

import io.spindle.block.BlockPart;
import io.spindle.block.BlockTransfer;
import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.RecordIterator;
import io.spindle.error.SpindleException;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.DriverLink;
import io.spindle.protocol.Question;
import io.spindle.spill.FrameReader;
import io.spindle.task.CacheLostException;
import io.spindle.task.TaskScope;
import io.spindle.task.TaskServices;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.apache.spark.storage.StorageLevel;

/**
 * One task's use of the cache: it finds a partition here or elsewhere, or computes and keeps it.
 */
public final class PartitionCache {
  private final BlockStore store;
  private final BlockTransfer transfer;
  private final DriverLink driver;
  private final TaskScope task;
  private final Map<BlockId, StorageLevel> stored = new LinkedHashMap<>();

  public PartitionCache(
      BlockStore store, BlockTransfer transfer, DriverLink driver, TaskScope task) {
    this.store = store;
    this.transfer = transfer;
    this.driver = driver;
    this.task = task;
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
    return keep(id, level, computation.start());
  }

  private <T> Iterator<T> read(BlockId id, BlockStore.Lease lease) {
    task.closeAtEnd(lease);
    HeapBlock heap = lease.heap();
    return heap != null ? heap.read(task.codec()) : decode(id, open(requireNonNull(lease.file())));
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

  private <T> Iterator<T> keep(BlockId id, StorageLevel level, Iterator<T> records)
      throws IOException {
    RecordCodec codec = task.codec();
    Reservation reservation = task.closeAtEnd(store.reserve(id));
    HeapBlock block = level.deserialized() ? new HeapBlock.Objects() : new HeapBlock.Encoded(codec);
    // Memory is asked for as the block grows, so one that is too large is never whole on the heap.
    boolean fits = level.useMemory() && !level.useOffHeap();
    while (fits && records.hasNext()) {
      block.add(records.next());
      fits = reservation.tryHold(block.bytes());
    }
    block.seal();
    if (!fits && !level.useDisk()) {
      return new Resumed<>(block.read(codec), reservation, records);
    }
    BlockStore.Lease lease =
        fits
            ? store.put(id, level, block, reservation)
            : store.put(
                id,
                level,
                out -> {
                  block.writeTo(out, codec);
                  out.writeAll(records, codec);
                });
    reservation.close();
    if (task.abandonment() != null) {
      store.drop(id); // User code swallowed a failed read, so records are missing.
    }
    stored.put(id, level);
    return read(id, lease);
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

  /** Drops the blocks that the task computed. */
  public void discard() {
    stored.keySet().forEach(store::drop);
  }

  /** The records that were unrolled before memory ran out, then those not yet computed. */
  private static final class Resumed<T> implements Iterator<T> {
    private final Reservation reservation;
    private final Iterator<T> rest;
    private Iterator<T> current;

    Resumed(Iterator<T> unrolled, Reservation reservation, Iterator<T> rest) {
      this.current = unrolled;
      this.reservation = reservation;
      this.rest = rest;
    }

    @Override
    public boolean hasNext() {
      if (current != rest && !current.hasNext()) {
        current = rest;
        reservation.close();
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
