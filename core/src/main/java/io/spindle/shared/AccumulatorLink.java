package io.spindle.shared;

import io.spindle.task.TaskScope;
import java.io.Serializable;
import org.apache.spark.util.AccumulatorV2;
import org.jspecify.annotations.Nullable;

/** Ties an accumulator on the driver to the copies that tasks add to. */
public final class AccumulatorLink implements Serializable {
  private enum Role {
    ORIGINAL,
    SENT,
    COUNTING
  }

  // Serialization gives an accumulator no other way to tell whoever is writing it.
  private static final ThreadLocal<Long> WRITTEN = ThreadLocal.withInitial(() -> 0L);

  private final long id;
  private final @Nullable String name;
  private Role role;

  private AccumulatorLink(long id, @Nullable String name, Role role) {
    this.id = id;
    this.name = name;
    this.role = role;
  }

  public static AccumulatorLink register(AccumulatorV2<?, ?> original, @Nullable String name) {
    long id = Originals.nextId();
    Originals.add(id, original);
    return new AccumulatorLink(id, name, Role.ORIGINAL);
  }

  public long id() {
    return id;
  }

  public @Nullable String name() {
    return name;
  }

  public boolean isOriginal() {
    return role == Role.ORIGINAL;
  }

  /** The link for the zeroed copy that is written in place of the original. */
  public AccumulatorLink forTasks() {
    noteWritten();
    return new AccumulatorLink(id, name, Role.SENT);
  }

  static void noteWritten() {
    WRITTEN.set(WRITTEN.get() + 1);
  }

  /** Rises whenever this thread serializes an accumulator for tasks. */
  static long written() {
    return WRITTEN.get();
  }

  /** Enrols a freshly read copy with the task that read it. */
  public void arrived(AccumulatorV2<?, ?> copy) {
    TaskScope task = TaskScope.current();
    if (task != null && role == Role.SENT) {
      role = Role.COUNTING;
      task.trackAccumulator(copy);
    }
  }
}
