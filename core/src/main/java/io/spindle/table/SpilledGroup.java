package io.spindle.table;

import io.spindle.codec.ByteWriter;
import io.spindle.codec.Frames;
import io.spindle.codec.Group;
import io.spindle.codec.Grouped;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.RecordIterator;
import io.spindle.heap.Unreachable;
import io.spindle.spill.FrameWriter;
import io.spindle.spill.SpillFile;
import io.spindle.task.ExecutorServices;
import io.spindle.task.Metrics;
import java.lang.ref.Cleaner;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The values of a key that has too many for memory, read from disk on each pass. A program may keep
 * the group as long as it likes, in a cached partition say, so the file lives until it is
 * collected.
 */
final class SpilledGroup<V> extends AbstractCollection<V> implements Grouped<V> {

  private final transient ExecutorServices executor;
  private final transient SpillFile file;
  private final transient Cleaner.Cleanable deletion;
  private long count;
  private long rawBytes;
  private long length;

  SpilledGroup(ExecutorServices executor) {
    this.executor = executor;
    this.file = new SpillFile(executor);
    this.deletion = Unreachable.whenCollected(this, file::close);
  }

  void append(@Nullable Object value, RecordCodec codec) {
    ByteWriter out = file.writer().records();
    int start = out.position();
    codec.write(value, out);
    rawBytes += out.position() - start;
    count++;
    file.writer().endRecord();
  }

  /** Ends the writing. Returns this group, or a copy in memory if it turned out small. */
  Collection<V> seal(Metrics metrics) {
    length = file.flush(metrics);
    if (rawBytes > FrameWriter.FRAME_SIZE) {
      return this;
    }
    Group<V> small = new Group<>(toArray());
    deletion.clean();
    return small;
  }

  @Override
  public Iterator<V> iterator() {
    Frames frames = file.read(0, length);
    Frames keepingFile =
        () -> {
          try {
            return frames.next();
          } finally {
            java.lang.ref.Reference.reachabilityFence(this);
          }
        };
    return new RecordIterator<>(keepingFile, executor.codecs().newCodec());
  }

  @Override
  public int size() {
    return (int) Math.min(count, Integer.MAX_VALUE);
  }

  private Object writeReplace() {
    return new Group<>(toArray());
  }
}
