package io.spindle.sql.vector;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A stream of batches, none of them empty. */
@FunctionalInterface
public interface Batches {
  /** The next batch, or null at the end and ever after. Earlier batches are no longer valid. */
  @Nullable Batch next();

  static Batches empty() {
    return () -> null;
  }

  static Batches of(Iterator<Batch> batches) {
    return () -> batches.hasNext() ? batches.next() : null;
  }

  /** A loaded batch of any size, in pieces. */
  static Batches slices(Batch whole, int batchSize) {
    return new Batches() {
      private int position;

      @Override
      public @Nullable Batch next() {
        int from = position;
        position += Math.min(batchSize, whole.size() - from);
        return from == position ? null : whole.slice(from, position);
      }
    };
  }

  /** The streams that {@code streams} supplies until it gives null, one after another. */
  static Batches concat(Supplier<@Nullable Batches> streams) {
    return new Batches() {
      private @Nullable Batches current = empty();

      @Override
      public @Nullable Batch next() {
        while (current != null) {
          Batch batch = current.next();
          if (batch != null) {
            return batch;
          }
          current = null; // Lets go of its memory before the next stream takes its own.
          current = streams.get();
        }
        return null;
      }
    };
  }

  /** A stream that is opened when it is first read. */
  static Batches deferred(Supplier<Batches> stream) {
    return empty().then(stream);
  }

  /** This stream and then another, which is opened only once this one has ended. */
  default Batches then(Supplier<Batches> following) {
    Deque<Supplier<Batches>> remaining = new ArrayDeque<>(List.of(() -> this, following));
    return concat(() -> remaining.isEmpty() ? null : remaining.remove().get());
  }

  /** Transforms each batch, and leaves out those that become empty. */
  default Batches map(UnaryOperator<Batch> transform) {
    return () -> {
      for (Batch batch = next(); batch != null; batch = next()) {
        Batch result = transform.apply(batch);
        if (result.size() > 0) {
          return result;
        }
      }
      return null;
    };
  }

  /** Replaces each batch with a stream. */
  default Batches flatMap(Function<Batch, Batches> expand) {
    return concat(
        () -> {
          Batch batch = next();
          return batch == null ? null : expand.apply(batch);
        });
  }

  default void forEach(Consumer<Batch> action) {
    for (Batch batch = next(); batch != null; batch = next()) {
      action.accept(batch);
    }
  }

  /** An iterator whose {@code hasNext} invalidates the batch before. */
  default Iterator<Batch> iterator() {
    return new Iterator<>() {
      private @Nullable Batch ready;

      @Override
      public boolean hasNext() {
        if (ready == null) {
          ready = Batches.this.next();
        }
        return ready != null;
      }

      @Override
      public Batch next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        Batch batch = requireNonNull(ready);
        ready = null;
        return batch;
      }
    };
  }
}
