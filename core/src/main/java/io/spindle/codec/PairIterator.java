package io.spindle.codec;

import io.spindle.error.Unchecked;
import java.util.Iterator;
import scala.Tuple2;

/** Decodes frames in which each key is followed by its value. */
public final class PairIterator<K, V> implements Iterator<Tuple2<K, V>> {
  private final RecordIterator<Object> values;

  public PairIterator(Frames frames, RecordCodec codec) {
    this.values = new RecordIterator<>(frames, codec);
  }

  @Override
  public boolean hasNext() {
    return values.hasNext();
  }

  @Override
  public Tuple2<K, V> next() {
    return new Tuple2<>(Unchecked.cast(values.next()), Unchecked.cast(values.next()));
  }
}
