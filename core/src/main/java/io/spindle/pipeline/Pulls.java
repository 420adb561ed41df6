package io.spindle.pipeline;

import io.spindle.error.Unchecked;
import io.spindle.task.TaskScope;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** {@link Specializer} templates for the iterator form of each kind of step. */
final class Pulls {
  private Pulls() {}

  record Mapping<T, R>(Mapper<T, R> mapper, Iterator<T> source) implements Iterator<R> {
    @Override
    public boolean hasNext() {
      return source.hasNext();
    }

    @Override
    public R next() {
      try {
        return mapper.apply(source.next());
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }
  }

  static final class Filtering<T> implements Iterator<T> {
    private final Mapper<T, Boolean> predicate;
    private final Iterator<T> source;
    private @Nullable T candidate;
    private boolean found;

    Filtering(Mapper<T, Boolean> predicate, Iterator<T> source) {
      this.predicate = predicate;
      this.source = source;
    }

    @Override
    public boolean hasNext() {
      try {
        while (!found && source.hasNext()) {
          T record = source.next();
          candidate = record;
          found = predicate.apply(record);
        }
        return found;
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }

    @Override
    public T next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      found = false;
      return Unchecked.cast(candidate);
    }
  }

  static final class Expanding<T, R> implements Iterator<R> {
    private final Mapper<T, Iterator<R>> mapper;
    private final Iterator<T> source;
    private Iterator<R> results = Collections.emptyIterator();

    Expanding(Mapper<T, Iterator<R>> mapper, Iterator<T> source) {
      this.mapper = mapper;
      this.source = source;
    }

    @Override
    public boolean hasNext() {
      try {
        while (!results.hasNext()) {
          if (!source.hasNext()) {
            return false;
          }
          results = mapper.apply(source.next());
        }
        return true;
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }

    @Override
    public R next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return results.next();
    }
  }

  record Killable<T>(Iterator<T> source, TaskScope task) implements Iterator<T> {
    @Override
    public boolean hasNext() {
      task.checkNotKilled();
      return source.hasNext();
    }

    @Override
    public T next() {
      return source.next();
    }
  }
}
