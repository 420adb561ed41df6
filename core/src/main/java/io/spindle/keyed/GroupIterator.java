package io.spindle.keyed;

import io.spindle.table.Groups;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Function;
import scala.Tuple2;

/** One pair for each key. */
final class GroupIterator implements Iterator<Tuple2<?, ?>> {
  private final Groups groups;
  private final Function<Groups, Object> valueOf;
  private boolean positioned;

  GroupIterator(Groups groups, Function<Groups, Object> valueOf) {
    this.groups = groups;
    this.valueOf = valueOf;
  }

  @Override
  public boolean hasNext() {
    positioned = positioned || groups.advance();
    return positioned;
  }

  @Override
  public Tuple2<?, ?> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    positioned = false;
    return new Tuple2<>(groups.key(), valueOf.apply(groups));
  }
}
