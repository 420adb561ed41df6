package io.spindle.simulation;

import io.spindle.error.Unchecked;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.StageWork;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * How the tasks of a stage behave. It travels as the stage's action.
 *
 * @param shuffleId what they write, or -1 in a job's last stage
 */
record Script<R>(long millis, Set<Script.Trait> traits, int shuffleId, int reducers)
    implements PartitionAction<Void, R> {
  enum Trait {
    /** Writes other records each time it runs. */
    RANDOM,
    /** Writes the same records whichever version of its input it read, as a global sort does. */
    NORMALIZES,
    /** Writes enough for reduce tasks to want to be near. */
    BULKY,
    /** Has so many blocks that tasks ask where they are, and may be told of newer ones. */
    WIDE,
    /** Asks leave to publish its output. */
    COMMITS,
    /** Cannot be taken back once it has finished or committed. */
    SIDE_EFFECTS,
    /** Always throws in partition 0. */
    BROKEN
  }

  static Script<Void> of(long millis, Trait... traits) {
    return new Script<>(millis, Set.of(traits), -1, 0);
  }

  static Script<?> in(StageWork<?> work) {
    List<Object> found = new ArrayList<>();
    try {
      work.run(0, null, found::add);
    } catch (Exception e) {
      throw new AssertionError(e);
    }
    return (Script<?>) found.get(0);
  }

  boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** Hands itself over, since nothing else can get at a stage's action. */
  @Override
  public void run(Node<Void> node, int partition, TaskScope task, Sink<R> results)
      throws Exception {
    results.accept(Unchecked.cast(this));
  }
}
