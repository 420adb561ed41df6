package io.spindle.table;

import java.util.Collection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over distinct keys and the values that each side has for them, in the order they came.
 */
public interface Groups {
  /** Moves to the next key; returns false, every time, once there is none. */
  boolean advance();

  @Nullable Object key();

  boolean isEmpty(int side);

  /** The values, which stay valid after the cursor has moved on. */
  <V> Collection<V> values(int side);

  /** The values, decoded one at a time. Valid until the cursor moves. */
  <V> Iterator<V> stream(int side);
}
