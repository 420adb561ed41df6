package io.spindle.sql.expr;

import io.spindle.task.TaskScope;
import org.jspecify.annotations.Nullable;

/** Ends a loop within one batch once its task has been killed. On the driver it does nothing. */
public final class Cancellation {
  private final @Nullable TaskScope task = TaskScope.current();

  /** Cheap enough for every row. */
  public void check() {
    if (task != null) {
      task.checkNotKilled();
    }
  }
}
