package io.spindle.sql.vector;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Frames;
import io.spindle.codec.RawMemory;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Batches as bytes, for shuffles, spills, caches and results. The bytes describe themselves, and
 * are valid within one application.
 *
 * <p>A batch is its size and width, then each column after its length, so that a reader decodes
 * only the columns that it needs. Numbers are stored above their minimum in as few bytes as hold
 * them all.
 */
public final class BatchCodec {
  private static final int FIXED = 0;
  private static final int WIDE = 1;
  private static final int BYTES = 2;
  private static final int DICTIONARY = 3;
  private static final int ARRAY = 4;
  private static final int STRUCT = 5;
  private static final int HAS_NULLS = 8;

  private BatchCodec() {}

  public static byte[] toBytes(Batch batch) {
    ByteWriter out = new ByteWriter(256);
    write(batch, out);
    return out.toByteArray();
  }

  public static Batches fromBytes(Iterator<byte[]> encoded) {
    return () -> encoded.hasNext() ? read(new ByteReader(encoded.next())) : null;
  }

  /** The batches that fill some frames. */
  public static Batches fromFrames(Frames frames) {
    return Batches.concat(
        () -> {
          ByteReader frame = frames.next();
          return frame == null ? null : () -> frame.hasRemaining() ? read(frame) : null;
        });
  }

  public static void write(Batch batch, ByteWriter out) {
    out.writeInt(batch.size());
    out.writeInt(batch.width());
    for (int i = 0; i < batch.width(); i++) {
      Vector column = batch.column(i);
      out.writeInt(0);
      int start = out.position();
      writeVector(column, out);
      RawMemory.putInt(out.array(), start - 4, out.position() - start);
    }
  }

  /** A lazy batch that points into the reader's bytes, and is valid for as long as they are. */
  public static Batch read(ByteReader in) {
    byte[] bytes = in.array();
    int size = in.readInt();
    int[] starts = new int[in.readInt()];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = in.skip(in.readInt());
    }
    return Batch.lazy(
        size,
        starts.length,
        (column, rows) ->
            readVector(new ByteReader(bytes, starts[column], bytes.length), size, rows));
  }

  private static void writeVector(Vector vector, ByteWriter out) {
    int size = vector.size;
    if (vector instanceof FixedVector fixed) {
      long[] high = fixed.high();
      writeHeader(high == null ? FIXED : WIDE, vector, out);
      PackedLongs.write(fixed.values(), size, out);
      if (high != null) {
        PackedLongs.write(high, size, out);
      }
    } else if (vector instanceof DictionaryVector encoded
        && encoded.dictionary().size <= size / 4) {
      writeHeader(DICTIONARY, vector, out);
      out.writeInt(encoded.dictionary().size);
      writeVector(encoded.dictionary(), out);
      long[] ids = new long[size];
      Arrays.setAll(ids, row -> encoded.ids()[row]);
      PackedLongs.write(ids, size, out);
    } else if (vector instanceof ArrayVector ranges) {
      ArrayVector arrays = ranges.compact();
      writeHeader(ARRAY, vector, out);
      writeLengths(arrays.starts(), arrays.ends(), size, out);
      writeVector(arrays.elements(), out);
    } else if (vector instanceof StructVector structs) {
      writeHeader(STRUCT, vector, out);
      out.writeInt(structs.width());
      for (int i = 0; i < structs.width(); i++) {
        writeVector(structs.field(i), out);
      }
    } else {
      BytesVector strings = vector.asBytes();
      writeHeader(BYTES, vector, out);
      writeLengths(strings.starts(), strings.ends(), size, out);
      for (int row = 0; row < size; row++) {
        out.write(strings.data(), strings.starts()[row], strings.lengthAt(row));
      }
    }
  }

  private static void writeHeader(int tag, Vector vector, ByteWriter out) {
    boolean[] nulls = vector.nulls;
    out.writeByte(nulls == null ? tag : tag | HAS_NULLS);
    for (int from = 0; nulls != null && from < vector.size; from += 8) {
      int bits = 0;
      for (int row = Math.min(from + 8, vector.size) - 1; row >= from; row--) {
        bits = bits << 1 | (nulls[row] ? 1 : 0);
      }
      out.writeByte(bits);
    }
  }

  private static void writeLengths(int[] starts, int[] ends, int size, ByteWriter out) {
    long[] lengths = new long[size];
    for (int row = 0; row < size; row++) {
      lengths[row] = (long) ends[row] - starts[row];
    }
    PackedLongs.write(lengths, size, out);
  }

  private static Vector readVector(ByteReader in, int size, int @Nullable [] rows) {
    int tag = in.readUnsignedByte();
    boolean[] nulls = (tag & HAS_NULLS) == 0 ? null : readNulls(in, size);
    tag &= ~HAS_NULLS;
    if (tag == FIXED || tag == WIDE) {
      long[] values = PackedLongs.read(in, size, rows);
      long[] high = tag == WIDE ? PackedLongs.read(in, size, rows) : null;
      return new FixedVector(
          values.length, values, high, rows == null ? nulls : Nulls.gather(nulls, rows));
    }
    Vector whole = readVariable(tag, in, size, nulls);
    return rows == null ? whole : whole.gather(rows);
  }

  private static Vector readVariable(int tag, ByteReader in, int size, boolean @Nullable [] nulls) {
    if (tag == STRUCT) {
      Vector[] fields = new Vector[in.readInt()];
      for (int i = 0; i < fields.length; i++) {
        fields[i] = readVector(in, size, null);
      }
      return new StructVector(size, fields, nulls);
    } else if (tag == DICTIONARY) {
      BytesVector dictionary = readVector(in, in.readInt(), null).asBytes();
      long[] packed = PackedLongs.read(in, size, null);
      int[] ids = new int[size];
      for (int row = 0; row < size; row++) {
        ids[row] = (int) packed[row];
      }
      return new DictionaryVector(size, dictionary, ids, nulls);
    }
    long[] lengths = PackedLongs.read(in, size, null);
    int[] starts = new int[size];
    int[] ends = new int[size];
    int position = tag == BYTES ? in.position() : 0;
    for (int row = 0; row < size; row++) {
      starts[row] = position;
      position += (int) lengths[row];
      ends[row] = position;
    }
    if (tag == ARRAY) {
      return new ArrayVector(size, readVector(in, position, null), starts, ends, nulls);
    }
    in.position(position);
    return new BytesVector(size, in.array(), starts, ends, nulls);
  }

  private static boolean[] readNulls(ByteReader in, int size) {
    byte[] bytes = in.array();
    int start = in.skip((size + 7) >>> 3);
    boolean[] nulls = new boolean[size];
    for (int row = 0; row < size; row++) {
      nulls[row] = (bytes[start + (row >>> 3)] >> (row & 7) & 1) != 0;
    }
    return nulls;
  }
}
