package io.spindle.keyed;

import io.spindle.closure.Carried;
import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import io.spindle.pipeline.Shareable;
import io.spindle.table.Combining;
import io.spindle.task.TaskScope;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;

/** How the values of a key become one. */
abstract class Combiner<V, C> implements Shareable {
  final Function2<C, V, C> merge;
  final Function2<C, C, C> mergeCombined;

  private Combiner(Function2<C, V, C> merge, Function2<C, C, C> mergeCombined) {
    this.merge = merge;
    this.mergeCombined = mergeCombined;
  }

  /** The function for a key's first value. */
  abstract Function<V, C> create(TaskScope task);

  static <V, C> Combiner<V, C> of(
      Function<V, C> create, Function2<C, V, C> merge, Function2<C, C, C> mergeCombined) {
    return new Combiner<>(merge, mergeCombined) {
      @Override
      Function<V, C> create(TaskScope task) {
        return create;
      }
    };
  }

  static <V> Combiner<V, V> reducing(Function2<V, V, V> reduce) {
    return new Combiner<>(reduce, reduce) {
      @Override
      Function<V, V> create(TaskScope task) {
        return Combining.unchanged();
      }
    };
  }

  /** Each key starts from its own copy of {@code zero}. */
  static <V, C> Combiner<V, C> fromZero(
      C zero, Function2<C, V, C> fold, Function2<C, C, C> mergeCombined) {
    Carried<C> carried = new Carried<>(zero);
    return new Combiner<>(fold, mergeCombined) {
      @Override
      Function<V, C> create(TaskScope task) {
        RecordCodec codec = task.codec();
        ByteWriter encoded = new ByteWriter(64);
        codec.write(carried.get(), encoded);
        return value ->
            merge.call(Unchecked.cast(codec.read(new ByteReader(encoded.array()))), value);
      }
    };
  }
}
