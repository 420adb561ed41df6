package io.spindle.sql.vector;

import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the distinct keys that it is shown, from 0 in order of appearance. Keys must be {@link
 * Equality#normalize normalized}. Any number of threads may {@link #find} once adding has ended.
 *
 * <p>It works a batch at a time, so that the cache misses of different rows overlap: hash every
 * row, take the first slot whose 32 bits of hash agree, and then confirm those guesses column by
 * column. The rare wrong guess is redone alone.
 */
public final class KeyTable {
  public static final int ABSENT = -1;

  /** Below this many slots the table is in cache, and fetching them ahead gains nothing. */
  private static final int CACHED_SLOTS = 1 << 15;

  private final StructBuilder keys;

  /**
   * The hash's high half and then the key's number plus one; 0 is free. The hash's top picks a
   * slot.
   */
  private long[] slots;

  private int shift;

  public KeyTable(List<DataType> types, int expectedKeys) {
    keys = new StructBuilder(types, expectedKeys);
    slots = new long[slotsFor(expectedKeys)];
    shift = Long.numberOfLeadingZeros(slots.length - 1L);
  }

  private static int slotsFor(int keyCount) {
    // A small table is kept emptier, which saves mispredicted branches at no cost in cache.
    long wanted = keyCount < CACHED_SLOTS / 8 ? 8L * keyCount : keyCount + 2L * keyCount / 3;
    return Math.toIntExact(Long.highestOneBit(Math.max(wanted, 8)) << 1);
  }

  public int size() {
    return keys.size();
  }

  /** The keys, by their numbers. */
  public Batch keys() {
    return keys.buildBatch();
  }

  public long bytes() {
    return 8L * slots.length + keys.bytes();
  }

  /** Each row's number, adding the keys that are new. */
  public int[] add(Batch rows) {
    int count = rows.size();
    if (size() + (long) count > slots.length * 3L / 5) {
      rehash(slotsFor(size() + count));
    }
    long[] hashes = Hashing.of(rows.columns(), count);
    long[] firsts = fetchAhead(hashes);
    long[] table = slots;
    int mask = table.length - 1;
    int[] ids = new int[count];
    int[] added = new int[count];
    int first = size();
    int addedCount = 0;
    for (int row = 0; row < count; row++) {
      long hash = hashes[row];
      int at = (int) (hash >>> shift);
      long slot = firsts != null && firsts[row] != 0 ? firsts[row] : table[at];
      while (slot != 0 && (slot ^ hash) >>> 32 != 0) {
        at = (at + 1) & mask;
        slot = table[at];
      }
      if (slot == 0) {
        slot = slotOf(hash, first + addedCount);
        table[at] = slot;
        added[addedCount++] = row;
      }
      ids[row] = (int) slot - 1;
    }
    if (addedCount > 0) {
      keys.addAll(rows.select(Selections.trim(added, addedCount)));
    }
    if (addedCount < count) {
      for (int row : wrongGuesses(rows, ids)) {
        ids[row] = search(rows, row, hashes[row], true);
      }
    }
    return ids;
  }

  /** Each row's number, or {@link #ABSENT}. */
  public int[] find(Batch rows) {
    long[] hashes = Hashing.of(rows.columns(), rows.size());
    long[] firsts = fetchAhead(hashes);
    long[] table = slots;
    int mask = table.length - 1;
    int[] ids = new int[hashes.length];
    for (int row = 0; row < hashes.length; row++) {
      long hash = hashes[row];
      int at = (int) (hash >>> shift);
      long slot = firsts != null ? firsts[row] : table[at];
      while (slot != 0 && (slot ^ hash) >>> 32 != 0) {
        at = (at + 1) & mask;
        slot = table[at];
      }
      ids[row] = (int) slot - 1;
    }
    for (int row : wrongGuesses(rows, ids)) {
      ids[row] = search(rows, row, hashes[row], false);
    }
    return ids;
  }

  private static long slotOf(long hash, int id) {
    return (hash & 0xFFFFFFFF00000000L) | (id + 1);
  }

  /** Each row's first slot, read in a loop without branches so that many reads are under way. */
  private long @Nullable [] fetchAhead(long[] hashes) {
    if (slots.length <= CACHED_SLOTS) {
      return null;
    }
    long[] table = slots;
    long[] firsts = new long[hashes.length];
    for (int row = 0; row < hashes.length; row++) {
      firsts[row] = table[(int) (hashes[row] >>> shift)];
    }
    return firsts;
  }

  private int[] wrongGuesses(Batch rows, int[] ids) {
    boolean[] wrong = null;
    for (int column = 0; column < rows.width() && size() > 0; column++) {
      Vector given = rows.column(column);
      Vector stored = keys.field(column).build();
      if (!allConfirmed(given, stored, ids)) {
        for (int row = 0; row < ids.length; row++) {
          if (ids[row] != ABSENT && !Equality.equal(given, row, stored, ids[row])) {
            wrong = wrong == null ? new boolean[ids.length] : wrong;
            wrong[row] = true;
          }
        }
      }
    }
    return Selections.where(wrong, true, ids.length);
  }

  /** A quick check for the common layouts. False means only that a closer look is needed. */
  private static boolean allConfirmed(Vector given, Vector stored, int[] ids) {
    if (given.nulls == null && stored.nulls == null) {
      return sameValues(given, stored, ids);
    }
    boolean same = true;
    int[] toCompare = new int[ids.length];
    for (int row = 0; row < ids.length; row++) {
      boolean isNull = given.isNull(row);
      same &= ids[row] == ABSENT || isNull == stored.isNull(ids[row]);
      toCompare[row] = isNull ? ABSENT : ids[row];
    }
    return same && sameValues(given, stored, toCompare);
  }

  private static boolean sameValues(Vector given, Vector stored, int[] ids) {
    if (given instanceof FixedVector a && stored instanceof FixedVector b) {
      long[] givenValues = a.values();
      long[] storedValues = b.values();
      long difference = 0;
      for (int row = 0; row < ids.length; row++) {
        int absent = ids[row] >> 31;
        difference |= (givenValues[row] ^ storedValues[ids[row] & ~absent]) & ~absent;
      }
      return difference == 0 && a.high() == null && b.high() == null;
    } else if (stored instanceof BytesVector b) {
      BytesVector a = given.asBytes();
      boolean same = true;
      for (int row = 0; row < ids.length; row++) {
        same &= ids[row] == ABSENT || Equality.equalBytes(a, row, b, ids[row]);
      }
      return same;
    }
    return false;
  }

  private int search(Batch rows, int row, long hash, boolean addIfAbsent) {
    Batch stored = keys();
    int at = (int) (hash >>> shift);
    for (; slots[at] != 0; at = (at + 1) & (slots.length - 1)) {
      int id = (int) slots[at] - 1;
      boolean same = (slots[at] ^ hash) >>> 32 == 0;
      for (int column = 0; same && column < rows.width(); column++) {
        same = Equality.equal(rows.column(column), row, stored.column(column), id);
      }
      if (same) {
        return id;
      }
    }
    if (!addIfAbsent) {
      return ABSENT;
    }
    slots[at] = slotOf(hash, size());
    keys.addAll(rows.slice(row, row + 1));
    return size() - 1;
  }

  /** Slots are in order of hash, so this writes the new table from front to back. */
  private void rehash(int slotCount) {
    long[] table = new long[slotCount];
    shift = Long.numberOfLeadingZeros(slotCount - 1L);
    for (long slot : slots) {
      if (slot != 0) {
        int at = (int) (slot >>> shift);
        while (table[at] != 0) {
          at = (at + 1) & (slotCount - 1);
        }
        table[at] = slot;
      }
    }
    slots = table;
  }
}
