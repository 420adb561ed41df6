package org.apache.spark;

import io.spindle.linkage.Scala212;
import org.apache.spark.rdd.RDD;
import scala.collection.immutable.Seq;

/** A dependency whose parent is computed in the same task. */
public abstract class NarrowDependency<T> extends Dependency<T> implements Scala212.Narrow {
  private final RDD<T> parent;

  public NarrowDependency(RDD<T> parent) {
    this.parent = parent;
  }

  /** The numbers of the parent's partitions that {@code partition} reads. */
  @Override
  public abstract Seq<Object> getParents(int partition);

  @Override
  public RDD<T> rdd() {
    return parent;
  }
}
