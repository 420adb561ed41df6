package org.apache.spark;

import io.spindle.application.ScalaValues;
import java.util.List;
import org.apache.spark.rdd.RDD;

/** A run of partitions reads a run of the parent's, one for one. */
public class RangeDependency<T> extends NarrowDependency<T> {
  private final int inStart;
  private final int outStart;
  private final int length;

  public RangeDependency(RDD<T> parent, int inStart, int outStart, int length) {
    super(parent);
    this.inStart = inStart;
    this.outStart = outStart;
    this.length = length;
  }

  @Override
  public scala.collection.immutable.List<Object> getParents(int partition) {
    return ScalaValues.seq(
        partition >= outStart && partition - outStart < length
            ? List.of(partition - outStart + inStart)
            : List.of());
  }
}
