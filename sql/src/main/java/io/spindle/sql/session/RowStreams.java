package io.spindle.sql.session;

import io.spindle.error.Unchecked;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.row.RowWriter;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.spark.sql.Row;

/** Converts between streams of batches and streams of users' objects. */
public final class RowStreams {
  /** A function that can be sent to executors. */
  @FunctionalInterface
  public interface Conversion<A, B> extends Serializable {
    B apply(A value) throws Exception;

    default B unchecked(A value) {
      try {
        return apply(value);
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }
  }

  private RowStreams() {}

  public static <A, B> Iterator<B> map(Iterator<A> values, Conversion<A, B> conversion) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return values.hasNext();
      }

      @Override
      public B next() {
        return conversion.unchecked(values.next());
      }
    };
  }

  public static <A, B> Iterator<B> flatMap(
      Iterator<A> values, Conversion<A, Iterator<B>> conversion) {
    Iterator<Iterator<B>> groups = map(values, conversion);
    return new Iterator<>() {
      private Iterator<B> group = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        while (!group.hasNext() && groups.hasNext()) {
          group = groups.next();
        }
        return group.hasNext();
      }

      @Override
      public B next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return group.next();
      }
    };
  }

  public static Iterator<Row> rows(Iterator<Batch> batches, RowReader reader) {
    return flatMap(batches, batch -> reader.rows(batch).iterator());
  }

  /** Each row is copied before the next is asked for, since users' code may reuse its objects. */
  public static Batches batches(Iterator<Row> rows, RowWriter writer, int batchSize) {
    return () -> rows.hasNext() ? writer.batch(rows, batchSize) : null;
  }
}
