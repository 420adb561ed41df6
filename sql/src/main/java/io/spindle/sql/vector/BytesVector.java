package io.spindle.sql.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * UTF-8 strings or binaries, as ranges of one array. The ranges may overlap and be in any order.
 */
public final class BytesVector extends Vector {
  private final byte[] data;
  private final int[] starts;
  private final int[] ends;

  public BytesVector(int size, byte[] data, int[] starts, int[] ends, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.data = data;
    this.starts = starts;
    this.ends = ends;
  }

  /** A vector of one value. */
  public static BytesVector of(byte[] value) {
    return new BytesVector(1, value, new int[1], new int[] {value.length}, null);
  }

  public byte[] data() {
    return data;
  }

  public int[] starts() {
    return starts;
  }

  public int[] ends() {
    return ends;
  }

  public int lengthAt(int row) {
    return ends[row] - starts[row];
  }

  public byte[] bytesAt(int row) {
    return Arrays.copyOfRange(data, starts[row], ends[row]);
  }

  public String stringAt(int row) {
    return new String(data, starts[row], lengthAt(row), UTF_8);
  }

  @Override
  public BytesVector gather(int[] rows) {
    return new BytesVector(
        rows.length,
        data,
        Selections.gather(starts, rows),
        Selections.gather(ends, rows),
        Nulls.gather(nulls, rows));
  }

  @Override
  public BytesVector withNulls(boolean @Nullable [] nulls) {
    return new BytesVector(size, data, starts, ends, nulls);
  }

  @Override
  public long bytes() {
    long total = 8L * size;
    for (int row = 0; row < size; row++) {
      total += ends[row] - starts[row];
    }
    return total;
  }
}
