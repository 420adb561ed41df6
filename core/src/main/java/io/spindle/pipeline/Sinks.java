package io.spindle.pipeline;

import io.spindle.task.TaskScope;
import java.util.Iterator;

/** {@link Specializer} templates for the push form of each kind of step. */
final class Sinks {
  private Sinks() {}

  record Mapping<T, R>(Mapper<T, R> mapper, Sink<R> next) implements Sink<T> {
    @Override
    public void accept(T record) throws Exception {
      next.accept(mapper.apply(record));
    }
  }

  record Filtering<T>(Mapper<T, Boolean> predicate, Sink<T> next) implements Sink<T> {
    @Override
    public void accept(T record) throws Exception {
      if (predicate.apply(record)) {
        next.accept(record);
      }
    }
  }

  record Expanding<T, R>(Mapper<T, Iterator<R>> mapper, Sink<R> next, TaskScope task)
      implements Sink<T> {
    @Override
    public void accept(T record) throws Exception {
      Iterator<R> results = mapper.apply(record);
      while (results.hasNext()) {
        task.checkNotKilled();
        next.accept(results.next());
      }
    }
  }

  record Draining<T>(Iterator<T> source, Sink<T> sink, TaskScope task) implements TaskScope.Body {
    @Override
    public void run() throws Exception {
      while (source.hasNext()) {
        task.checkNotKilled();
        sink.accept(source.next());
      }
    }
  }
}
