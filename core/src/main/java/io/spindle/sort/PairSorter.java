package io.spindle.sort;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.codec.PairIterator;
import io.spindle.spill.FrameWriter;
import io.spindle.spill.SpillFile;
import io.spindle.task.MemoryAccount;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Sorts encoded pairs by key, stably. Numbers and strings in their natural order are radix-sorted
 * without being decoded. When memory is refused a sorted run is spilled, and the runs are merged.
 */
public final class PairSorter<K, V> {
  private static final int MAX_RUNS_MERGED = 128;

  /** A merge may take this much unasked, or a task with little memory would need many passes. */
  private static final long MERGE_ALLOWANCE = 8 << 20;

  private final TaskScope task;
  private final KeyOrder<K> order;
  private final MemoryAccount memory;
  private List<Frames> runs = new ArrayList<>();
  private @Nullable SpillFile file;
  private int largestFrame = FrameWriter.FRAME_SIZE;

  private PairSorter(TaskScope task, KeyOrder<K> order) {
    this.task = task;
    this.order = order;
    this.memory = task.services().openMemoryAccount();
  }

  public static <K, V> Iterator<Tuple2<K, V>> sort(
      Frames pairs, KeyOrder<K> order, TaskScope task) {
    return new PairSorter<K, V>(task, order).sortAll(pairs);
  }

  private Iterator<Tuple2<K, V>> sortAll(Frames pairs) {
    SortBuffer<K> buffer = new SortBuffer<>(order, task.codec());
    for (ByteReader frame = pairs.next(); frame != null; frame = pairs.next()) {
      task.checkNotKilled();
      buffer.add(frame);
      largestFrame = Math.max(largestFrame, frame.limit() - frame.position());
      if (buffer.isFull() || !memory.tryHold(buffer.peakFootprint())) {
        spill(buffer);
        buffer = new SortBuffer<>(order, task.codec());
      }
    }
    if (runs.isEmpty()) {
      Frames sorted = buffer.sort();
      memory.shrinkTo(buffer.sortedFootprint());
      return new PairIterator<>(Frames.concat(List.of(sorted, this::release)), task.codec());
    }
    spill(buffer);
    int width = mergeWidth();
    while (runs.size() > width) {
      mergePass(width);
    }
    // A task may sort many times, so each sort gives back its memory and its file as it ends.
    AtomicInteger unread = new AtomicInteger(runs.size());
    Runnable runEnded =
        () -> {
          if (unread.decrementAndGet() == 0) {
            memory.shrinkTo(0);
            requireNonNull(file).close();
          }
        };
    return new MergedRuns<>(
        runs.stream().map(run -> run.atEnd(runEnded)).toList(), order, task.codec());
  }

  private @Nullable ByteReader release() {
    memory.shrinkTo(0);
    return null;
  }

  private void spill(SortBuffer<K> buffer) {
    if (!buffer.isEmpty()) {
      Frames sorted = buffer.sort();
      writeRun(out -> out.writeAll(sorted));
    }
    memory.shrinkTo(0);
  }

  /** How many runs fit at once. Each holds a read buffer, a frame, and a record decoded from it. */
  private int mergeWidth() {
    long perRun = 2L * FrameWriter.FRAME_SIZE + 3L * largestFrame;
    int width = Math.min(runs.size(), MAX_RUNS_MERGED);
    while (width > 2 && width * perRun > MERGE_ALLOWANCE && !memory.tryHold(width * perRun)) {
      width = width * 3 / 4;
    }
    return width;
  }

  private void mergePass(int width) {
    List<Frames> earlier = runs;
    runs = new ArrayList<>();
    try (SpillFile merged = file) {
      file = null;
      for (int from = 0; from < earlier.size(); from += width) {
        List<Frames> group = earlier.subList(from, Math.min(earlier.size(), from + width));
        writeRun(
            out ->
                new MergedRuns<K, V>(group, order, task.codec())
                    .forEachRemaining(
                        pair -> {
                          task.checkNotKilled();
                          task.codec().write(pair._1(), out.records());
                          task.codec().write(pair._2(), out.records());
                          out.endRecord();
                        }));
      }
    }
  }

  private void writeRun(Consumer<FrameWriter> content) {
    if (file == null) {
      file = task.closeAtEnd(new SpillFile(task.services().executor()));
    }
    long start = file.writer().endFrame();
    content.accept(file.writer());
    runs.add(file.read(start, file.flush(task.metrics())));
  }
}
