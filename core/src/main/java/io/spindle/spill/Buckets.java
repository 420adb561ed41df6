package io.spindle.spill;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Frames;
import io.spindle.task.MemoryAccount;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encoded records, each appended to one of a few hundred buckets, in memory while that lasts. */
public final class Buckets implements AutoCloseable {
  private static final int FIRST_CAPACITY = 128;

  /** Open frames are written to at random, so together they should fit in the processor's cache. */
  private static final int OPEN_FRAMES_SIZE = 4 << 20;

  private final MemoryAccount memory;
  private final PartitionedSpill spilled;
  private final @Nullable Bucket[] buckets;
  private final int frameSize;
  private long heldBytes;

  private static final class Bucket {
    final ByteWriter open = new ByteWriter(FIRST_CAPACITY);
    final List<ByteReader> sealed = new ArrayList<>();

    /** The part of the open buffer's capacity that is counted in heldBytes. */
    int accounted;

    /** The position at which the open buffer needs attention. */
    int limit;

    long closedBytes;
    long records;
  }

  public Buckets(TaskScope task, int count) {
    this.memory = task.services().openMemoryAccount();
    this.spilled = new PartitionedSpill(task, count);
    this.buckets = new Bucket[count];
    this.frameSize =
        Math.max(16 << 10, Math.min(FrameWriter.FRAME_SIZE, OPEN_FRAMES_SIZE / Math.max(1, count)));
  }

  /** Where to encode a record for {@code bucket}. Call {@link #endRecord} before anything else. */
  public ByteWriter beginRecord(int bucket) {
    Bucket target = buckets[bucket];
    if (target == null) {
      target = new Bucket();
      buckets[bucket] = target;
    }
    return target.open;
  }

  public void endRecord(int bucket) {
    Bucket target = requireNonNull(buckets[bucket]);
    target.records++;
    if (target.open.position() >= target.limit) {
      makeRoom(target);
    }
  }

  private void makeRoom(Bucket bucket) {
    ByteWriter open = bucket.open;
    int filled = open.position();
    if (filled >= frameSize - frameSize / 16) {
      heldBytes += open.array().length - bucket.accounted;
      seal(bucket, frameSize);
    } else if (bucket.limit > 0) {
      open.ensureCapacity(Math.min(frameSize, 4 * open.array().length));
    }
    int capacity = open.array().length;
    heldBytes += capacity - bucket.accounted;
    bucket.accounted = capacity;
    // Stop short of the end, so that a record of ordinary size never makes the buffer double.
    bucket.limit = Math.min(capacity, frameSize) - Math.min(capacity, frameSize) / 16;
    if (!memory.tryHold(heldBytes)) {
      spill();
    }
  }

  private static void seal(Bucket bucket, int nextCapacity) {
    int filled = bucket.open.position();
    bucket.sealed.add(new ByteReader(bucket.open.detach(nextCapacity), 0, filled));
    bucket.closedBytes += filled;
    bucket.accounted = 0;
    bucket.limit = 0;
  }

  /** Moves every record to disk. */
  public void spill() {
    if (heldBytes > 0) {
      spilled.append(this::moveHeld);
      memory.shrinkTo(heldBytes);
    }
  }

  public long bytes(int bucket) {
    Bucket held = buckets[bucket];
    return held == null ? 0 : held.closedBytes + held.open.position();
  }

  public long records(int bucket) {
    Bucket held = buckets[bucket];
    return held == null ? 0 : held.records;
  }

  /** Removes a bucket's records, in the order they came. Their memory is the caller's to count. */
  public Frames take(int bucket) {
    Deque<ByteReader> held = new ArrayDeque<>(takeHeld(bucket));
    memory.shrinkTo(heldBytes);
    return Frames.concat(List.of(spilled.read(bucket), held::poll));
  }

  /** Removes a bucket's records and writes them, in the order they came. */
  public void moveTo(int bucket, FrameWriter target) throws IOException {
    spilled.copy(bucket, target);
    moveHeld(bucket, target);
  }

  private void moveHeld(int bucket, FrameWriter target) {
    for (ByteReader frame : takeHeld(bucket)) {
      target.writeFrame(frame.array(), 0, frame.limit());
    }
  }

  private List<ByteReader> takeHeld(int index) {
    Bucket bucket = buckets[index];
    if (bucket == null) {
      return List.of();
    }
    heldBytes -= bucket.accounted;
    for (ByteReader frame : bucket.sealed) {
      heldBytes -= frame.array().length;
    }
    seal(bucket, FIRST_CAPACITY);
    List<ByteReader> frames = new ArrayList<>(bucket.sealed);
    bucket.sealed.clear();
    return frames;
  }

  @Override
  public void close() {
    Arrays.fill(buckets, null);
    heldBytes = 0;
    memory.shrinkTo(0);
    spilled.close();
  }
}
