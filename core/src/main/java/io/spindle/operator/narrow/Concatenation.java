package io.spindle.operator.narrow;

import io.spindle.error.Unchecked;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The records of several partitions in turn. Each is opened only when it is reached. */
public final class Concatenation<T> implements Iterator<T> {
  /** Opens the parts. */
  public interface Parts<T> {
    Iterator<T> open(int index) throws Exception;
  }

  private final int count;
  private final Parts<T> parts;
  private int opened;
  private Iterator<T> current = Collections.emptyIterator();

  public Concatenation(int count, Parts<T> parts) {
    this.count = count;
    this.parts = parts;
  }

  @Override
  public boolean hasNext() {
    while (!current.hasNext()) {
      if (opened == count) {
        return false;
      }
      try {
        current = parts.open(opened++);
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }
    return true;
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return current.next();
  }
}
