package io.spindle.cache;

import static java.util.Objects.requireNonNull;

import io.spindle.block.BlockFileWriter;
import io.spindle.block.LocalDisks;
import io.spindle.codec.ByteReader;
import io.spindle.codec.Codecs;
import io.spindle.codec.EncodedRecords;
import io.spindle.codec.Frames;
import io.spindle.conf.Settings;
import io.spindle.memory.Evictor;
import io.spindle.memory.MemoryManager;
import io.spindle.memory.OffHeapSettings;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.DriverLink;
import io.spindle.protocol.ToDriver;
import io.spindle.spill.FrameWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An executor's cached partitions. The least recently used are evicted from the heap first. */
public final class BlockStore implements Evictor {
  private static final Logger LOG = LoggerFactory.getLogger(BlockStore.class);

  private final MemoryManager memory;
  private final LocalDisks disks;
  private final DriverLink driver;
  private final Codecs codecs;
  private final Map<BlockId, Entry> entries = new HashMap<>();

  /** The entries that are on the heap, least recently used first. */
  private final Set<Entry> heapOrder = new LinkedHashSet<>();

  private final AtomicLong offHeapFree;

  /** Guarded by the store's lock. */
  static final class Entry {
    final BlockId id;
    final StorageLevel level;
    @Nullable HeapBlock heap;
    @Nullable BlockFile file;
    long offHeapBytes;
    int readers;
    boolean dropped;

    /** Until the driver has said that these are the partition's records, no task may read them. */
    boolean undecided;

    Entry(BlockId id, StorageLevel level) {
      this.id = id;
      this.level = level;
    }
  }

  /** A block that stays readable until this is closed. It is on the heap, or else in the file. */
  record Lease(Entry entry, @Nullable HeapBlock heap, @Nullable BlockFile file, Runnable release)
      implements AutoCloseable {
    @Override
    public void close() {
      release.run();
    }
  }

  public BlockStore(MemoryManager memory, LocalDisks disks, DriverLink driver, Codecs codecs) {
    this.memory = memory;
    this.disks = disks;
    this.driver = driver;
    this.codecs = codecs;
    Settings settings = codecs.settings();
    this.offHeapFree =
        new AtomicLong(
            settings.get(OffHeapSettings.ENABLED) ? settings.get(OffHeapSettings.SIZE).count() : 0);
  }

  synchronized @Nullable Lease lease(BlockId id) throws InterruptedException {
    Entry entry = entries.get(id);
    while (entry != null && entry.undecided) {
      wait();
      entry = entries.get(id);
    }
    if (entry == null) {
      return null;
    }
    if (heapOrder.remove(entry)) {
      heapOrder.add(entry);
    }
    return lease(entry);
  }

  private Lease lease(Entry entry) {
    entry.readers++;
    return new Lease(entry, entry.heap, entry.file, () -> release(entry));
  }

  private synchronized void release(Entry entry) {
    if (--entry.readers == 0 && entry.dropped) {
      free(entry);
    }
  }

  /** Starts an account of the storage memory for a block that is being filled. */
  Reservation reserve(BlockId id, Evictor evictor) {
    return new Reservation(memory, evictor, id.nodeId());
  }

  /**
   * Keeps a block, taking over its reserved memory. Returns null if it is here already; otherwise
   * {@link #decide} must follow. The driver learns of it from {@link #announce}.
   */
  synchronized @Nullable Lease put(
      BlockId id, StorageLevel level, HeapBlock block, Reservation reservation) {
    reservation.keep(block.bytes());
    Entry entry = new Entry(id, level);
    entry.heap = block;
    return insert(entry);
  }

  /** The same for a block in a file. */
  @Nullable Lease put(BlockId id, StorageLevel level, Consumer<FrameWriter> content)
      throws IOException {
    Entry entry = new Entry(id, level);
    boolean offHeap = level.useOffHeap() && offHeapFree.get() > 0;
    BlockFile file = write(id, offHeap, content);
    entry.file = file;
    entry.offHeapBytes = offHeap ? file.length() : 0;
    offHeapFree.addAndGet(-entry.offHeapBytes);
    return insert(entry);
  }

  private synchronized @Nullable Lease insert(Entry entry) {
    if (entries.putIfAbsent(entry.id, entry) != null) {
      free(entry);
      return null;
    }
    entry.undecided = true;
    if (entry.heap != null) {
      heapOrder.add(entry);
    }
    return lease(entry);
  }

  /** Lets tasks read a block that was just put, or else forgets it and closes the lease. */
  synchronized void decide(Lease lease, boolean kept) {
    Entry entry = lease.entry();
    entry.undecided = false;
    if (!kept) {
      entries.remove(entry.id, entry);
      heapOrder.remove(entry);
      entry.dropped = true;
      lease.close();
    }
    notifyAll();
  }

  private BlockFile write(BlockId id, boolean offHeap, Consumer<FrameWriter> content)
      throws IOException {
    String name = disks.uniqueName("rdd_" + id.nodeId() + "_" + id.partition() + "_");
    try (BlockFileWriter file = offHeap ? disks.createInMemory(name) : disks.create(name)) {
      FrameWriter out = new FrameWriter(file.data(), codecs.settings());
      content.accept(out);
      return file.commit(out.flush());
    }
  }

  /**
   * Tells the driver of a block, if it is still here. Under the lock, so that news keeps its order.
   */
  synchronized void announce(BlockId id) {
    Entry entry = entries.get(id);
    if (entry != null && !entry.undecided) {
      driver.tell(
          new ToDriver.BlockStored(id, entry.file, entry.heap == null ? 0 : entry.heap.bytes()));
    }
  }

  /** The block as a file that others can fetch, or null if it is not here. */
  public @Nullable BlockFile export(BlockId id) throws IOException {
    Entry entry;
    Lease lease;
    synchronized (this) {
      entry = entries.get(id);
      if (entry == null) {
        return null;
      }
      lease = lease(entry);
    }
    try (lease) {
      return fileOf(entry, lease);
    }
  }

  private BlockFile fileOf(Entry entry, Lease lease) throws IOException {
    if (lease.file() != null) {
      return lease.file();
    }
    BlockFile written =
        write(entry.id, false, out -> requireNonNull(lease.heap()).writeTo(out, codecs.newCodec()));
    synchronized (this) {
      if (entry.file == null) {
        entry.file = written;
      } else {
        delete(written);
      }
      return entry.file;
    }
  }

  @Override
  public boolean evictOne(int sparedNodeId) {
    Entry victim;
    Lease lease;
    synchronized (this) {
      victim =
          heapOrder.stream()
              .filter(entry -> entry.readers == 0 && entry.id.nodeId() != sparedNodeId)
              .findFirst()
              .orElse(null);
      if (victim == null) {
        return false;
      }
      if (!victim.level.useDisk()) {
        drop(victim.id, true);
        return true;
      }
      heapOrder.remove(victim);
      lease = lease(victim);
    }
    try (lease) {
      fileOf(victim, lease);
      leaveHeap(victim);
    } catch (Exception e) {
      LOG.warn("Cannot move {} to disk, so it will be computed again when needed.", victim.id, e);
      drop(victim.id);
    }
    return true;
  }

  private synchronized void leaveHeap(Entry entry) {
    memory.releaseStorage(requireNonNull(entry.heap).bytes());
    entry.heap = null;
    announce(entry.id);
  }

  void drop(BlockId id) {
    drop(id, false);
  }

  /** Tells the driver that a block did not fit, unless another task's copy of it did. */
  synchronized void refuse(BlockId id) {
    if (!entries.containsKey(id)) {
      driver.tell(new ToDriver.BlockDropped(id, true));
    }
  }

  private synchronized void drop(BlockId id, boolean forRoom) {
    Entry entry = entries.remove(id);
    if (entry != null) {
      heapOrder.remove(entry);
      entry.dropped = true;
      if (entry.readers == 0) {
        free(entry);
      }
      driver.tell(new ToDriver.BlockDropped(id, forRoom));
    }
  }

  public synchronized void dropNode(int nodeId, long belowVersion) {
    entries.keySet().stream()
        .filter(id -> id.nodeId() == nodeId && id.version() < belowVersion)
        .toList()
        .forEach(this::drop);
  }

  private void free(Entry entry) {
    if (entry.heap != null) {
      memory.releaseStorage(entry.heap.bytes());
    }
    if (entry.file != null) {
      delete(entry.file);
    }
    offHeapFree.addAndGet(entry.offHeapBytes);
  }

  private void delete(BlockFile file) {
    disks.delete(file.location().directory(), file.name());
  }

  /** Keeps a copy of another executor's block, if the level lets it find room. */
  public void replicate(BlockId id, StorageLevel level, Frames source) throws IOException {
    try (Reservation reservation = reserve(id, this)) {
      List<byte[]> chunks = new ArrayList<>();
      long bytes = 0;
      boolean fits = level.useMemory() && !level.useOffHeap();
      while (fits) {
        ByteReader frame = source.next();
        if (frame == null) {
          break;
        }
        chunks.add(Arrays.copyOfRange(frame.array(), frame.position(), frame.limit()));
        bytes += frame.limit() - frame.position();
        fits = reservation.tryHold(bytes);
      }
      Lease lease = null;
      if (fits) {
        lease = put(id, level, new HeapBlock.Encoded(new EncodedRecords(chunks)), reservation);
      } else if (level.useDisk()) {
        lease =
            put(id, level, out -> out.writeAll(Frames.concat(List.of(Frames.of(chunks), source))));
      }
      if (lease != null) {
        decide(lease, true);
        lease.close();
      }
      announce(id);
    }
  }
}
