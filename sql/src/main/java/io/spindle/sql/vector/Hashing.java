package io.spindle.sql.vector;

import io.spindle.codec.RawMemory;
import java.util.Arrays;

/**
 * 64-bit hashes that agree with {@link Equality}, whatever a vector's encoding, in every process.
 */
public final class Hashing {
  private static final long NULL = 0x5851F42D4C957F2DL;

  private Hashing() {}

  /** A hash of each row of some columns. */
  public static long[] of(Vector[] columns, int size) {
    long[] hashes = new long[size];
    for (Vector column : columns) {
      mixIn(column, hashes);
    }
    return hashes;
  }

  /** Spreads every bit of {@code value} over the whole result. No two values give the same one. */
  public static long mix(long value) {
    long mixed = value * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    return mixed ^ mixed >>> 32;
  }

  private static void mixIn(Vector column, long[] hashes) {
    long[] digests = digestsOf(column);
    boolean[] nulls = column.nulls;
    if (nulls == null) {
      for (int row = 0; row < hashes.length; row++) {
        hashes[row] = mix(hashes[row] + digests[row]);
      }
    } else {
      for (int row = 0; row < hashes.length; row++) {
        hashes[row] = mix(hashes[row] + (nulls[row] ? NULL : digests[row]));
      }
    }
  }

  /** Arbitrary for null rows. */
  private static long[] digestsOf(Vector column) {
    if (column instanceof FixedVector fixed && fixed.high() == null) {
      return fixed.values();
    } else if (column instanceof DictionaryVector encoded
        && encoded.dictionary().size <= encoded.size) {
      return Selections.gather(
          digestsOf(encoded.dictionary()), Selections.trim(encoded.ids(), encoded.size));
    }
    long[] digests = new long[column.size];
    if (column instanceof BytesVector || column instanceof DictionaryVector) {
      BytesVector strings = column.asBytes();
      for (int row = 0; row < digests.length; row++) {
        digests[row] = strings.isNull(row) ? NULL : digestBytes(strings, row);
      }
    } else {
      Arrays.setAll(digests, row -> digest(column, row));
    }
    return digests;
  }

  /** A long that equal values share. Its bits are not well spread. */
  public static long digest(Vector column, int row) {
    if (column.isNull(row)) {
      return NULL;
    } else if (column instanceof FixedVector fixed) {
      return fixed.get(row) + mix(fixed.highAt(row) ^ fixed.get(row) >> 63);
    } else if (column instanceof BytesVector strings) {
      return digestBytes(strings, row);
    } else if (column instanceof DictionaryVector encoded) {
      return digestBytes(encoded.dictionary(), encoded.ids()[row]);
    }
    long digest = 1;
    if (column instanceof ArrayVector arrays) {
      for (int at = arrays.starts()[row]; at < arrays.ends()[row]; at++) {
        digest = mix(digest + digest(arrays.elements(), at));
      }
    } else {
      StructVector structs = (StructVector) column;
      for (int i = 0; i < structs.width(); i++) {
        digest = mix(digest + digest(structs.field(i), row));
      }
    }
    return digest;
  }

  private static long digestBytes(BytesVector strings, int row) {
    byte[] data = strings.data();
    int at = strings.starts()[row];
    int end = strings.ends()[row];
    long digest = (end - at) * NULL;
    for (; end - at > 8; at += 8) {
      digest = mix(digest + RawMemory.getLong(data, at));
    }
    return at == end ? digest : digest + RawMemory.getUnsigned(data, at, end - at);
  }
}
