package io.spindle.codec;

import io.spindle.error.Unchecked;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The values of one key, as grouping operators return them. It cannot be changed. */
public final class Group<V> extends AbstractList<V> implements RandomAccess, Grouped<V> {
  /** Fixed, because object files hold groups. */
  private static final long serialVersionUID = 1;

  private final @Nullable Object[] values;

  public Group(@Nullable Object[] values) {
    this.values = values;
  }

  @Override
  public V get(int index) {
    return Unchecked.cast(values[index]);
  }

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public Iterator<V> iterator() {
    return Unchecked.cast(Arrays.asList(values).iterator());
  }
}
