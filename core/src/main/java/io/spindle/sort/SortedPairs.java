package io.spindle.sort;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Frames;
import io.spindle.codec.Tags;
import io.spindle.spill.FrameWriter;
import org.jspecify.annotations.Nullable;

/** Reads a sorted buffer in order, as frames. */
final class SortedPairs implements Frames {
  private static final int BATCH = 64;

  private final byte[][] pages;
  private final long[] addresses;
  private int next;

  @SuppressWarnings("unused") // Keeps the loads that only warm the cache from being optimised away.
  private int touched;

  SortedPairs(byte[][] pages, long[] addresses) {
    this.pages = pages;
    this.addresses = addresses;
  }

  @Override
  public @Nullable ByteReader next() {
    if (next == addresses.length) {
      return null;
    }
    int capacity = (int) Math.min(FrameWriter.FRAME_SIZE, 64L * (addresses.length - next));
    ByteWriter frame = new ByteWriter(capacity);
    while (next < addresses.length && frame.position() < capacity - capacity / 16) {
      if (next % BATCH == 0) {
        touch(Math.min(addresses.length, next + BATCH));
      }
      long address = addresses[next++];
      byte[] page = pages[(int) (address >>> 32)];
      int from = (int) address;
      frame.write(page, from, Tags.end(page, Tags.end(page, from)) - from);
    }
    return new ByteReader(frame.array(), 0, frame.position());
  }

  /** Records lie all over the heap. Loading a batch of them at once overlaps the cache misses. */
  private void touch(int end) {
    int sum = 0;
    for (int i = next; i < end; i++) {
      byte[] page = pages[(int) (addresses[i] >>> 32)];
      int at = (int) addresses[i];
      sum += page[at] + page[Math.min(at + 63, page.length - 1)];
    }
    touched = sum;
  }
}
