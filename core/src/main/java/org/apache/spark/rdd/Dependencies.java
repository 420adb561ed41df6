package org.apache.spark.rdd;

import io.spindle.application.ScalaValues;
import io.spindle.error.Unchecked;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.OneToOne;
import io.spindle.lineage.Shuffle;
import io.spindle.operator.narrow.UnionNode;
import io.spindle.operator.wide.Partitioners;
import java.util.Arrays;
import org.apache.spark.Dependency;
import org.apache.spark.NarrowDependency;
import org.apache.spark.OneToOneDependency;
import org.apache.spark.RangeDependency;
import org.apache.spark.ShuffleDependency;
import scala.collection.immutable.Seq;

/** Presents the engine's edges as Spark's dependency classes. */
final class Dependencies {
  private Dependencies() {}

  static Dependency<?> viewOf(io.spindle.lineage.Dependency edge, RDD<?> child) {
    RDD<Object> parent = Unchecked.cast(child.context().rddOf(edge.parent()));
    if (edge instanceof Shuffle shuffle) {
      return new ShuffleDependency<>(
          Unchecked.cast(parent), shuffle.id(), Partitioners.matching(child.node()));
    } else if (edge instanceof OneToOne) {
      return new OneToOneDependency<>(parent);
    } else if (edge instanceof UnionNode.Range range) {
      return new RangeDependency<>(parent, 0, range.start(), parent.getNumPartitions());
    }
    return new NarrowDependency<>(parent) {
      @Override
      public Seq<Object> getParents(int partition) {
        return ScalaValues.seq(
            Arrays.stream(((Narrow) edge).parentPartitions(partition)).boxed().toList());
      }
    };
  }
}
