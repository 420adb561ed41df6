package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.vector.Batches;
import io.spindle.task.TaskScope;
import java.io.Serializable;
import java.util.List;

/**
 * Passes each partition, with all its columns, through code that the optimiser cannot see into.
 *
 * @param output new attributes
 */
public record Transform(Plan child, String name, Body body, List<Attribute> output)
    implements UnaryPlan {
  /** Runs on an executor. */
  @FunctionalInterface
  public interface Body extends Serializable {
    Batches apply(Batches input, int partition, TaskScope task);

    /** The code for one place in one query. Called on the driver, before its tasks run. */
    default Body planned(int partitionCount) {
      return this;
    }
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Transform(rewriter.child(child), name, body, rewriter.attributes(output));
  }
}
