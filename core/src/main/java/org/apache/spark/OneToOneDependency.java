package org.apache.spark;

import io.spindle.application.ScalaValues;
import java.util.List;
import org.apache.spark.rdd.RDD;

/** Each partition reads the parent's partition of the same number. */
public class OneToOneDependency<T> extends NarrowDependency<T> {
  public OneToOneDependency(RDD<T> parent) {
    super(parent);
  }

  @Override
  public scala.collection.immutable.List<Object> getParents(int partition) {
    return ScalaValues.seq(List.of(partition));
  }
}
