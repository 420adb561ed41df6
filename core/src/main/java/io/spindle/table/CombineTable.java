package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.pipeline.Sink;
import scala.Tuple2;

/** One combined value for each key. Made by {@link Combining}. */
public interface CombineTable<K, V, C> extends Sink<Tuple2<K, V>> {
  /** Adds encoded pairs. */
  void acceptFrame(ByteReader frame) throws Exception;

  /** Folds in the records that are still batched. Call it before reading. */
  void finish() throws Exception;

  int size();

  /** The entry of the key that first appeared {@code index}th. */
  Tuple2<K, C> entry(int index);

  /** Passes on every entry. */
  void copyTo(Sink<Tuple2<K, C>> target) throws Exception;

  /** Drops the entries and gives back their memory. */
  void clear();

  /** Makes room when memory is refused. */
  @FunctionalInterface
  interface Overflow<K, C> {
    /** Either saves every entry and returns true, so that the table is cleared, or declines. */
    boolean drain(CombineTable<K, ?, C> table) throws Exception;
  }
}
