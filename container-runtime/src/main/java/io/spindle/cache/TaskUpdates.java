package io.spindle.cache;

import io.spindle.codec.JavaSerialization;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.util.AccumulatorV2;

/**
 * A task's accumulator updates, cut into pieces. What is added while a persisted partition is
 * computed goes with that partition, since it happens once however often the task runs.
 */
public final class TaskUpdates {
  private final TaskScope task;
  private final List<byte[]> pieces = new ArrayList<>(0);

  public TaskUpdates(TaskScope task) {
    this.task = task;
  }

  /** Sets aside what has been added so far. Returns a mark for {@link #takeSince}. */
  int mark() throws IOException {
    cut();
    task.accumulators().forEach(accumulator -> ((AccumulatorV2<?, ?>) accumulator).reset());
    return pieces.size();
  }

  List<byte[]> takeSince(int mark) throws IOException {
    List<byte[]> since = pieces.subList(mark, mark());
    List<byte[]> taken = List.copyOf(since);
    since.clear();
    return taken;
  }

  /** All that has not been taken. The last call. */
  public List<byte[]> rest() throws IOException {
    cut();
    return pieces;
  }

  private void cut() throws IOException {
    if (!task.accumulators().isEmpty()) {
      pieces.add(JavaSerialization.toBytes(task.accumulators()));
    }
  }
}
