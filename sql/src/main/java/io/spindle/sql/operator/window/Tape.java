package io.spindle.sql.operator.window;

import io.spindle.sql.operator.BatchSpill;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.StructBuilder;
import io.spindle.sql.vector.Vector;
import io.spindle.task.MemoryAccount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.apache.spark.sql.types.DataType;

/** Numbered rows, in pages that are in memory or else on disk. It is read mostly front to back. */
final class Tape {
  private static final int PAGES_KEPT_FROM_DISK = 4;

  private final List<DataType> types;
  private final Store store;
  private final List<Supplier<Batch>> pages = new ArrayList<>();
  private final Map<Integer, Batch> recent = new LinkedHashMap<>(8, 0.75f, true);

  /** Where each page begins, and then where the last one ends. */
  private int[] starts = new int[4];

  /** The memory and the file that one stretch's tapes share. */
  static final class Store {
    private final MemoryAccount memory;
    private final BatchSpill spill;
    private final Execution execution;
    private long held;

    Store(MemoryAccount memory, Execution execution) {
      this.memory = memory;
      this.spill = new BatchSpill(execution);
      this.execution = execution;
    }

    Batches finish() {
      return spill.finish();
    }
  }

  Tape(List<DataType> types, Store store) {
    this.types = types;
    this.store = store;
  }

  /** An empty tape in the same store. */
  Tape sibling(List<DataType> siblingTypes) {
    return new Tape(siblingTypes, store);
  }

  int batchSize() {
    return store.execution.batchSize();
  }

  void append(Batch rows) {
    Batch page = rows.load();
    long bytes = page.bytes();
    if (store.memory.tryHold(store.held + bytes)) {
      store.held += bytes;
      pages.add(() -> page);
    } else {
      BatchSpill.Place place = store.spill.write(page);
      int number = pages.size();
      pages.add(() -> fromDisk(number, place));
    }
    starts = pages.size() < starts.length ? starts : Arrays.copyOf(starts, 2 * starts.length);
    starts[pages.size()] = Math.addExact(starts[pages.size() - 1], page.size());
  }

  private Batch fromDisk(int number, BatchSpill.Place place) {
    Batch page = recent.computeIfAbsent(number, unused -> store.spill.read(place));
    if (recent.size() > PAGES_KEPT_FROM_DISK) {
      recent.remove(recent.keySet().iterator().next());
    }
    return page;
  }

  int size() {
    return starts[pages.size()];
  }

  int pageCount() {
    return pages.size();
  }

  Batch page(int number) {
    store.execution.task().checkNotKilled();
    return pages.get(number).get();
  }

  int startOf(int page) {
    return starts[page];
  }

  int pageOf(int position) {
    int found = Arrays.binarySearch(starts, 0, pages.size(), position);
    return found >= 0 ? found : -found - 2;
  }

  /** The rows at some positions, of which there is at least one. */
  Batch gather(int[] positions) {
    StructBuilder pieces = null;
    for (int from = 0; ; ) {
      int page = pageOf(positions[from]);
      int to = from;
      while (to < positions.length
          && positions[to] >= starts[page]
          && positions[to] < starts[page + 1]) {
        to++;
      }
      int[] rows = Arrays.copyOfRange(positions, from, to);
      for (int i = 0; i < rows.length; i++) {
        rows[i] -= starts[page];
      }
      Batch piece = page(page).gather(rows);
      if (rows.length == positions.length) {
        return piece;
      }
      pieces = pieces != null ? pieces : new StructBuilder(types, positions.length);
      pieces.addAll(piece);
      if (to == positions.length) {
        return pieces.buildBatch();
      }
      from = to;
    }
  }

  /** Like {@link #gather} for a tape of one column, but a negative position gives null. */
  Vector gatherOrNull(int[] positions) {
    int[] present = new int[positions.length];
    int[] places = new int[positions.length];
    int count = 0;
    for (int i = 0; i < positions.length; i++) {
      present[count] = positions[i];
      places[i] = positions[i] < 0 ? -1 : count++;
    }
    return count == 0
        ? Vector.ofNulls(types.get(0), positions.length)
        : gather(Selections.trim(present, count)).column(0).gatherOrNull(places);
  }

  /**
   * Hands over, in order and a batch at a time, the rows from {@code from[i]} up to {@code to[i]},
   * each labelled {@code labels[i]}.
   */
  void readRanges(int[] labels, int[] from, int[] to, BiConsumer<int[], Vector[]> consumer) {
    long remaining = 0;
    for (int i = 0; i < labels.length; i++) {
      remaining += Math.max(0, to[i] - from[i]);
    }
    for (int range = 0, done = 0; remaining > 0; ) {
      int[] positions = new int[(int) Math.min(remaining, batchSize())];
      int[] labelled = new int[positions.length];
      for (int count = 0; count < positions.length; ) {
        if (from[range] + done < to[range]) {
          labelled[count] = labels[range];
          positions[count++] = from[range] + done++;
        } else {
          range++;
          done = 0;
        }
      }
      consumer.accept(labelled, gather(positions).columns());
      remaining -= positions.length;
    }
  }
}
