package io.spindle.cache;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.EncodedRecords;
import io.spindle.codec.Frames;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.RecordIterator;
import io.spindle.error.Unchecked;
import io.spindle.heap.GrowingSize;
import io.spindle.spill.FrameWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A partition on the heap, as objects or encoded. One thread fills it; then any may read it. */
sealed interface HeapBlock {
  void add(@Nullable Object record);

  /** Ends the filling. */
  void seal();

  long bytes();

  /** {@code atEnd} runs whenever the iterator is found to have no more. */
  <T> Iterator<T> read(RecordCodec codec, Runnable atEnd);

  void writeTo(FrameWriter out, RecordCodec codec);

  /** Objects, whose size is estimated. */
  final class Objects implements HeapBlock {
    private final ArrayList<@Nullable Object> records = new ArrayList<>();
    private final GrowingSize size = new GrowingSize();

    @Override
    public void add(@Nullable Object record) {
      records.add(record);
      size.add(record);
    }

    @Override
    public void seal() {
      records.trimToSize();
    }

    @Override
    public long bytes() {
      return size.bytes();
    }

    @Override
    public <T> Iterator<T> read(RecordCodec codec, Runnable atEnd) {
      // Not the list's own iterator, through which a task could remove records from the cache.
      return new Iterator<>() {
        private int next;

        @Override
        public boolean hasNext() {
          if (next < records.size()) {
            return true;
          }
          atEnd.run();
          return false;
        }

        @Override
        public T next() {
          if (!hasNext()) {
            throw new NoSuchElementException();
          }
          return Unchecked.cast(records.get(next++));
        }
      };
    }

    @Override
    public void writeTo(FrameWriter out, RecordCodec codec) {
      out.writeAll(records.iterator(), codec);
    }
  }

  /** Encoded records. */
  final class Encoded implements HeapBlock {
    private EncodedRecords.@Nullable Builder builder;
    private EncodedRecords records;

    Encoded(RecordCodec codec) {
      this.builder = new EncodedRecords.Builder(codec);
      this.records = new EncodedRecords(List.of());
    }

    Encoded(EncodedRecords records) {
      this.records = records;
    }

    @Override
    public void add(@Nullable Object record) {
      requireNonNull(builder).add(record);
    }

    @Override
    public void seal() {
      records = requireNonNull(builder).build();
      builder = null;
    }

    @Override
    public long bytes() {
      return builder != null ? builder.byteCount() : records.byteCount();
    }

    @Override
    public <T> Iterator<T> read(RecordCodec codec, Runnable atEnd) {
      return new RecordIterator<>(Frames.of(records.chunks()).atEnd(atEnd), codec);
    }

    @Override
    public void writeTo(FrameWriter out, RecordCodec codec) {
      records.chunks().forEach(chunk -> out.writeFrame(chunk, 0, chunk.length));
    }
  }
}
