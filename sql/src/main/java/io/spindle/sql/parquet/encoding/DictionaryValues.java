package io.spindle.sql.parquet.encoding;

import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;

/** Ids into a column chunk's dictionary. Strings stay ids; numbers are looked up. */
public final class DictionaryValues implements PageValues {
  private final Runs runs;
  private final Vector dictionary;
  private final Buffers buffers;
  private final boolean idsMayExceed;

  public DictionaryValues(Slice in, int count, Vector dictionary, Buffers buffers) {
    int width = in.readByte();
    this.runs = new Runs(in, width, count);
    this.dictionary = dictionary;
    this.buffers = buffers;
    this.idsMayExceed = dictionary.size() < 1L << width;
  }

  @Override
  public Vector range(int from, int to) {
    int[] ids = roomFor(to - from);
    runs.read(from, to, ids);
    return lookUp(ids, to - from);
  }

  @Override
  public Vector at(int[] indexes, int shift) {
    int[] ids = roomFor(indexes.length);
    runs.read(indexes, shift, ids);
    return lookUp(ids, indexes.length);
  }

  private boolean isNarrow() {
    return dictionary instanceof FixedVector fixed && fixed.high() == null;
  }

  private int[] roomFor(int count) {
    return isNarrow() ? buffers.scratch(count) : new int[count];
  }

  private Vector lookUp(int[] ids, int count) {
    if (isNarrow()) {
      long[] entries = dictionary.asFixed().values();
      long[] values = new long[count];
      for (int i = 0; i < count; i++) {
        values[i] = entries[ids[i]];
      }
      return FixedVector.of(values);
    } else if (dictionary instanceof BytesVector strings) {
      if (idsMayExceed) {
        checkIds(ids, strings.size() - 1);
      }
      return new DictionaryVector(count, strings, ids, null);
    }
    return dictionary.gather(ids);
  }

  private static void checkIds(int[] ids, int last) {
    int signs = 0;
    for (int id : ids) {
      signs |= id | (last - id);
    }
    if (signs < 0) {
      throw ReadFaults.corrupt("A page refers to an entry that its dictionary does not have.");
    }
  }
}
