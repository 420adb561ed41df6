package io.spindle.keyed;

import io.spindle.pipeline.Sink;
import scala.Tuple2;

/** Writes each pair to its partition of a shuffle. */
interface Router<K, V> extends Sink<Tuple2<K, V>> {
  void commit();
}
