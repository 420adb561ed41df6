package io.spindle.sql.execute;

import io.spindle.error.Unchecked;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.operator.Tuning;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.task.Metrics;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** An operator as a node of the lineage. */
final class OperatorNode extends Node<Batch> {
  private final Operator operator;
  private final Tuning tuning;

  /**
   * @param inputs the first is {@link OneToOne}
   */
  OperatorNode(Operator operator, Tuning tuning, Narrow... inputs) {
    super(inputs[0].parent().ids(), null, inputs);
    this.operator = operator;
    this.tuning = tuning;
  }

  /** Every partition reads the parent's only one. */
  record Whole(Node<?> parent) implements Narrow {
    @Override
    public int[] parentPartitions(int partition) {
      return new int[] {0};
    }
  }

  @Override
  public boolean readsByPosition() {
    return operator.readsByPosition();
  }

  @Override
  protected int countPartitions() {
    return parent(0).partitionCount();
  }

  @Override
  protected Iterator<Batch> compute(int partition, TaskScope task) {
    List<Batches> inputs = new ArrayList<>();
    for (Dependency edge : dependencies()) {
      Node<Batch> parent = parent(inputs.size());
      inputs.add(
          Batches.deferred(
              () -> read(parent, ((Narrow) edge).parentPartitions(partition)[0], task)));
    }
    Execution execution = new Execution(task, partition, tuning);
    return measured(Batches.deferred(() -> operator.open(inputs, execution)), task).iterator();
  }

  private Batches measured(Batches output, TaskScope task) {
    Metrics metrics = task.metrics();
    int step = metrics.openStep(id());
    return () -> {
      task.checkNotKilled();
      // Time that the inputs take meanwhile is counted by them, and so drops out.
      long start = System.nanoTime() - metrics.stepNanos();
      Batch batch = output.next();
      metrics.addToStep(
          step, batch == null ? 0 : batch.size(), System.nanoTime() - metrics.stepNanos() - start);
      return batch;
    };
  }

  private static Batches read(Node<Batch> node, int partition, TaskScope task) {
    try {
      return Batches.of(node.iterator(partition, task));
    } catch (Exception e) {
      throw Unchecked.rethrow(e);
    }
  }
}
