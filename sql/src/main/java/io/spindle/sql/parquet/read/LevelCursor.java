package io.spindle.sql.parquet.read;

import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.parquet.encoding.PageValues;
import io.spindle.sql.parquet.encoding.Runs;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.NullType;
import org.jspecify.annotations.Nullable;

/** Reads a primitive inside a nested column by whole rows, which may span pages. */
final class LevelCursor {
  private final Chunk chunk;
  private final int maxDefinition;
  private @Nullable DataPage page;
  private @Nullable PageValues pageValues;
  private int[] pageRepetitions = new int[0];
  private int[] pageDefinitions = new int[0];
  private int entry;
  private int value;
  private long rowsBegun;

  private int[] repetitions = new int[0];
  private int[] definitions = new int[0];
  private int size;
  private final List<Vector> values = new ArrayList<>();

  LevelCursor(Chunk chunk) {
    this.chunk = chunk;
    this.maxDefinition = chunk.leaf().field().definition();
  }

  /** Moves on to some rows, which the other methods then describe. */
  void load(long from, long to) {
    size = 0;
    values.clear();
    long jumped = from > rowsBegun ? chunk.jumpTowards(from) : -1;
    if (jumped >= 0) {
      rowsBegun = jumped;
      entry = pageDefinitions.length;
    }
    advance(from, false);
    advance(to, true);
  }

  /** The number of entries: values, nulls and empty lists. */
  int size() {
    return size;
  }

  int[] repetitions() {
    return repetitions;
  }

  int[] definitions() {
    return definitions;
  }

  /** Those that are not null. */
  Vector values() {
    return Concatenation.of(values, chunk.leaf().type());
  }

  private void advance(long until, boolean keep) {
    while (entry < pageDefinitions.length || nextPage()) {
      int firstEntry = entry;
      int firstValue = value;
      for (;
          entry < pageDefinitions.length && (pageRepetitions[entry] != 0 || rowsBegun < until);
          entry++) {
        rowsBegun += pageRepetitions[entry] == 0 ? 1 : 0;
        value += pageDefinitions[entry] == maxDefinition ? 1 : 0;
      }
      if (keep) {
        keep(firstEntry, firstValue);
      }
      if (entry < pageDefinitions.length) {
        return;
      }
    }
    if (rowsBegun < until) {
      throw ReadFaults.corrupt(
          "The column `%s` has fewer rows than its footer states.", chunk.leaf().field().path());
    }
  }

  private void keep(int firstEntry, int firstValue) {
    int count = entry - firstEntry;
    if (size + count > definitions.length) {
      repetitions = Arrays.copyOf(repetitions, Math.max(size + count, 2 * size));
      definitions = Arrays.copyOf(definitions, repetitions.length);
    }
    System.arraycopy(pageRepetitions, firstEntry, repetitions, size, count);
    System.arraycopy(pageDefinitions, firstEntry, definitions, size, count);
    size += count;
    if (pageValues != null && value > firstValue) {
      values.add(pageValues.range(firstValue, value));
    }
  }

  private boolean nextPage() {
    Chunk.Header header = chunk.nextHeader();
    if (header == null) {
      return false;
    }
    releasePage();
    DataPage next = new DataPage(chunk, header);
    page = next;
    pageRepetitions = levelsOf(next.repetitions(), header.size());
    pageDefinitions = levelsOf(next.definitions(), header.size());
    int present = 0;
    for (int level : pageDefinitions) {
      present += level == maxDefinition ? 1 : 0;
    }
    pageValues =
        present == 0 || chunk.leaf().type() instanceof NullType ? null : next.values(present);
    entry = 0;
    value = 0;
    return true;
  }

  private static int[] levelsOf(@Nullable Runs levels, int size) {
    return levels == null ? new int[size] : levels.toArray();
  }

  private void releasePage() {
    if (page != null) {
      page.release();
      page = null;
    }
  }

  void close() {
    releasePage();
    chunk.close();
  }
}
