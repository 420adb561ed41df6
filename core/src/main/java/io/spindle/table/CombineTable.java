package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.pipeline.Sink;
import scala.Tuple2;

/** One combined value for each key. Made by {@link Combining}. */
interface CombineTable<K, V, C> extends Sink<Tuple2<K, V>> {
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

  /** Clears the table, and has it take records again if they were being diverted. */
  void reset();

  /** Takes over from a table that has been refused memory. */
  interface Overflow<K, V> {
    /** Whether to take over. If not, the table goes on growing. */
    boolean takesOver();

    /** Gets every record from then on. The table keeps its entries until it is cleared. */
    void divert(K key, V value) throws Exception;
  }
}
