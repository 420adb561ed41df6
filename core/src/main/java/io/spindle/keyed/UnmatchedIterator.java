package io.spindle.keyed;

import io.spindle.table.Groups;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The pairs of the first side whose key is not on the second. */
final class UnmatchedIterator implements Iterator<Tuple2<?, ?>> {
  private final Groups groups;
  private @Nullable Object key;
  private Iterator<Object> values = Collections.emptyIterator();

  UnmatchedIterator(Groups groups) {
    this.groups = groups;
  }

  @Override
  public boolean hasNext() {
    while (!values.hasNext()) {
      if (!groups.advance()) {
        return false;
      }
      if (groups.isEmpty(1)) {
        key = groups.key();
        values = groups.stream(0);
      }
    }
    return true;
  }

  @Override
  public Tuple2<?, ?> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return new Tuple2<>(key, values.next());
  }
}
