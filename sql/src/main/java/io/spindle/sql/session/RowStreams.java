package io.spindle.sql.session;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import io.spindle.sql.encode.Codec;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.StructBuilder;
import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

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

  public static <T> Iterator<T> objects(Iterator<Batch> batches, Codec<T> codec, RowReader reader) {
    return new Iterator<>() {
      private @Nullable IntFunction<T> objects;
      private int row;
      private int size;

      @Override
      public boolean hasNext() {
        while (row == size && batches.hasNext()) {
          Batch batch = batches.next();
          objects = codec.objectsOf(batch, reader);
          row = 0;
          size = batch.size();
        }
        return row < size;
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return requireNonNull(objects).apply(row++);
      }
    };
  }

  /** Each object is copied before the next is asked for, since users' code may reuse it. */
  public static <T> Batches batches(Iterator<T> objects, Codec<T> codec, int batchSize) {
    BiConsumer<@Nullable T, StructBuilder> copier = codec.copier();
    List<DataType> types = Types.parts(codec.schema());
    return () -> {
      if (!objects.hasNext()) {
        return null;
      }
      StructBuilder rows = new StructBuilder(types, batchSize);
      while (rows.size() < batchSize && objects.hasNext()) {
        copier.accept(objects.next(), rows);
      }
      return rows.buildBatch();
    };
  }
}
