package io.spindle.pipeline;

import io.spindle.task.TaskScope;
import java.util.Iterator;

/** The ends of a pipeline. */
public final class Pipelines {
  private Pipelines() {}

  /** Pushes all of {@code source} into {@code sink}, stopping if the task is killed. */
  public static <T> void drain(Iterator<? extends T> source, Sink<? super T> sink, TaskScope task)
      throws Exception {
    TaskScope.Body loop = specialize(task, Sinks.Draining.class, source, sink, task);
    loop.run();
  }

  /** {@code source}, but throwing once the task is killed. */
  public static <T> Iterator<T> killable(Iterator<T> source, TaskScope task) {
    return specialize(task, Pulls.Killable.class, source, task);
  }

  /** An instance of a {@link Specializer} template, for code that runs once per record. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public static <I> I specialize(TaskScope task, Class<?> template, Object... arguments) {
    return task.services().executor().specializer().create(template, arguments);
  }
}
