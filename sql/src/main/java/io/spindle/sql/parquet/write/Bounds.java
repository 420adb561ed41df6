package io.spindle.sql.parquet.write;

import io.spindle.codec.ByteWriter;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.parquet.encoding.Decoders;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/** The statistics of a page or a column chunk. */
final class Bounds {
  /** Longer strings are cut, so that they do not swell the footer. */
  private static final int SHORT = 64;

  private static final int LONGEST = 4096;

  private final LeafLayout leaf;
  private final Ordering ordering;
  private @Nullable Vector min;
  private @Nullable Vector max;
  private long nulls;
  private long nans;

  Bounds(LeafLayout leaf) {
    this.leaf = leaf;
    this.ordering = new Ordering(leaf.stored().type());
  }

  /**
   * @param values none of them null
   */
  void add(Vector values, int nullCount) {
    nulls += nullCount;
    if (values.size() == 0) {
      return;
    }
    if (values instanceof DictionaryVector encoded && encoded.dictionary().size() < values.size()) {
      int entries = encoded.dictionary().size();
      boolean[] used = Selections.flags(Selections.trim(encoded.ids(), values.size()), entries);
      add(encoded.dictionary().gather(Selections.where(used, true, entries)), 0);
      return;
    }
    int least = 0;
    int greatest = 0;
    if (values instanceof FixedVector fixed && fixed.high() == null) {
      boolean floating = Types.isFloating(leaf.stored().type());
      long[] keys = floating ? Ordering.orderedDoubles(fixed) : fixed.values();
      long low = keys[0];
      long high = keys[0];
      for (int row = 1; row < fixed.size(); row++) {
        if (keys[row] < low) {
          low = keys[row];
          least = row;
        } else if (keys[row] > high) {
          high = keys[row];
          greatest = row;
        }
      }
      if (floating && Double.isNaN(fixed.doubleAt(greatest))) {
        nans +=
            IntStream.range(0, fixed.size())
                .filter(row -> Double.isNaN(fixed.doubleAt(row)))
                .count();
      }
    } else {
      for (int row = 1; row < values.size(); row++) {
        if (ordering.compare(values, row, values, greatest) > 0) {
          greatest = row;
        } else if (ordering.compare(values, row, values, least) < 0) {
          least = row;
        }
      }
    }
    include(values, least);
    include(values, greatest);
  }

  void add(Bounds part) {
    nulls += part.nulls;
    nans += part.nans;
    if (part.min != null && part.max != null) {
      include(part.min, 0);
      include(part.max, 0);
    }
  }

  private void include(Vector values, int row) {
    if (min == null || ordering.compare(values, row, min, 0) < 0) {
      min = Literal.of(values, row, leaf.stored().type()).value();
    }
    if (max == null || ordering.compare(values, row, max, 0) > 0) {
      max = Literal.of(values, row, leaf.stored().type()).value();
    }
  }

  boolean hasValues() {
    return min != null;
  }

  /** Has no bounds if there is a NaN, since readers disagree on where it belongs. */
  Statistics toStatistics() {
    Statistics statistics = new Statistics().setNull_count(nulls);
    if (Types.isFloating(leaf.stored().type())) {
      statistics.setNan_count(nans);
    }
    if (min == null || max == null || nans > 0 || leaf.element().type == Type.INT96) {
      return statistics;
    }
    byte[] lowest = bytesOf(min, -0.0);
    byte[] highest = bytesOf(max, 0.0);
    byte[] below = lowest.length > SHORT ? prefixOf(lowest) : lowest;
    byte[] above = highest.length > SHORT ? successorOf(highest) : highest;
    if (above.length > LONGEST) {
      return statistics;
    }
    // Old readers take missing bounds for zeros. Theirs are signed, which suits numbers, and a lone
    // value.
    if (!Decoders.isBytes(leaf.element().type) || Arrays.equals(below, above)) {
      statistics.setMin(below).setMax(above);
    }
    return statistics
        .setMin_value(below)
        .setMax_value(above)
        .setIs_min_value_exact(lowest.length <= SHORT)
        .setIs_max_value_exact(Arrays.equals(above, highest));
  }

  private byte[] bytesOf(Vector value, double zero) {
    boolean isZero = Types.isFloating(leaf.stored().type()) && value.asFixed().doubleAt(0) == 0;
    Vector stored = leaf.store(isZero ? FixedVector.of(Double.doubleToRawLongBits(zero)) : value);
    if (stored instanceof BytesVector bytes) {
      return bytes.bytesAt(0);
    }
    ByteWriter out = new ByteWriter(16);
    out.writeLow(
        stored.asFixed().get(0),
        leaf.element().type == Type.BOOLEAN ? 1 : Decoders.widthOf(leaf.element()));
    return out.toByteArray();
  }

  /** Cut between two UTF-8 characters. */
  private static byte[] prefixOf(byte[] value) {
    int length = SHORT;
    while (length > 0 && (value[length] & 0xc0) == 0x80) {
      length--;
    }
    return Arrays.copyOf(value, length);
  }

  /** A short value above this one that is still UTF-8, or else the value itself. */
  private static byte[] successorOf(byte[] value) {
    for (int at = SHORT - 1; at >= 0; at--) {
      if (value[at] >= 0 && value[at] < Byte.MAX_VALUE) {
        byte[] above = Arrays.copyOf(value, at + 1);
        above[at]++;
        return above;
      }
    }
    return value;
  }
}
