package io.spindle.sql.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.codec.ByteWriter;
import java.util.Arrays;

/** Builds a {@link BytesVector}, from whole values or from pieces of them. */
public final class BytesBuilder extends VectorBuilder {
  private final ByteWriter data;
  private int[] starts;
  private int[] ends;
  private int valueStart;

  public BytesBuilder(int capacity) {
    super(capacity);
    data = new ByteWriter(16 + 8 * Math.min(capacity, 1 << 12));
    starts = new int[capacity];
    ends = new int[capacity];
  }

  /** Where to write the pieces of the next value. Call {@link #endValue} after them. */
  public ByteWriter value() {
    return data;
  }

  public void endValue() {
    reserve(1);
    starts[size] = valueStart;
    valueStart = data.position();
    ends[size++] = valueStart;
  }

  public void add(byte[] source, int from, int to) {
    data.write(source, from, to - from);
    endValue();
  }

  public void add(byte[] value) {
    add(value, 0, value.length);
  }

  public void add(String value) {
    add(value.getBytes(UTF_8));
  }

  @Override
  void copy(Vector source, int from, int to) {
    int[] ids = source instanceof DictionaryVector encoded ? encoded.ids() : null;
    BytesVector flat =
        source instanceof DictionaryVector encoded ? encoded.dictionary() : source.asBytes();
    byte[] bytes = flat.data();
    int[] sourceStarts = flat.starts();
    int[] sourceEnds = flat.ends();
    for (int row = from, at = size; row < to; row++, at++) {
      int entry = ids == null ? row : ids[row];
      starts[at] = data.position();
      data.write(bytes, sourceStarts[entry], sourceEnds[entry] - sourceStarts[entry]);
      ends[at] = data.position();
    }
    valueStart = data.position();
  }

  /** Also drops the pieces of a value that was begun. */
  @Override
  void addFiller() {
    data.position(valueStart);
  }

  @Override
  void resize() {
    starts = Arrays.copyOf(starts, capacity);
    ends = Arrays.copyOf(ends, capacity);
  }

  @Override
  public BytesVector build() {
    return new BytesVector(size, data.array(), starts, ends, nulls);
  }

  @Override
  public long bytes() {
    return 9L * capacity + data.array().length;
  }
}
