package io.spindle.shared;

import static java.util.Objects.requireNonNull;

import io.spindle.backend.Backend;
import io.spindle.codec.Codecs;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.error.Unchecked;
import io.spindle.pipeline.Shareable;
import io.spindle.task.ExecutorServices;
import io.spindle.task.TaskScope;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.concurrent.CompletableFuture;
import org.apache.spark.SparkException;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** A broadcast: on the driver it holds the value, and elsewhere it fetches it when first asked. */
final class BroadcastHandle<T> extends Broadcast<T> implements Shareable {
  /** Final, so that threads may publish it to each other without a lock. */
  private record Held<T>(T value) {}

  /** Not {@link Shareable}, so each task gets its own, and the stage's code with it. */
  private static final class TaskCopy<T> implements Serializable {
    transient @Nullable T value;
  }

  private final ValueFormat<T> format;

  /** Set if the value holds accumulators, which each task must have to itself. */
  private final @Nullable TaskCopy<T> taskCopy;

  private final transient @Nullable Backend backend;
  private transient @Nullable ExecutorServices executor;
  private transient @Nullable Held<T> held;

  /** What a copy that came back to the driver, inside a record for instance, stands for. */
  private transient @Nullable Broadcast<T> original;

  BroadcastHandle(
      long id, T value, ValueFormat<T> format, Backend backend, boolean holdsAccumulators) {
    super(id, null);
    this.taskCopy = holdsAccumulators ? new TaskCopy<>() : null;
    this.format = format;
    this.backend = backend;
    this.held = new Held<>(value);
  }

  @Override
  public T getValue() {
    Held<T> known = held;
    return known != null ? known.value() : fetch();
  }

  private T fetch() {
    ExecutorServices source = executor != null ? executor : currentExecutor();
    if (source == null) {
      return original().value();
    }
    if (taskCopy != null) {
      return ownCopy(taskCopy, source);
    }
    T value = Unchecked.cast(source.broadcast(id(), in -> decode(in, source.codecs())));
    held = new Held<>(value);
    return value;
  }

  /** The executor keeps the bytes. Reading them enrols the accumulators with this task. */
  private T ownCopy(TaskCopy<T> copy, ExecutorServices source) {
    if (copy.value == null) {
      byte[] bytes = (byte[]) requireNonNull(source.broadcast(id(), BroadcastHandle::readAll));
      copy.value = decode(new ByteArrayInputStream(bytes), source.codecs());
    }
    return copy.value;
  }

  private static byte[] readAll(InputStream in) {
    try {
      return in.readAllBytes();
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  private T decode(InputStream in, Codecs codecs) {
    try {
      return format.read(in, codecs);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  private Broadcast<T> original() {
    if (original == null) {
      throw Unchecked.rethrow(
          new SparkException(
              this
                  + " is no longer known here. Read it in a task, or keep the handle that broadcast() returned."));
    }
    return original;
  }

  @Override
  public void doUnpersist(boolean blocking) {
    drop(false, blocking);
  }

  @Override
  public void doDestroy(boolean blocking) {
    drop(true, blocking);
    held = null;
  }

  private void drop(boolean forGood, boolean blocking) {
    if (backend == null) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          "Only the handle that broadcast() returned, on the driver, can release " + this + ".");
    }
    CompletableFuture<Void> dropped = backend.dropBroadcast(id(), forGood);
    if (blocking) {
      dropped.join();
    }
  }

  private static @Nullable ExecutorServices currentExecutor() {
    TaskScope task = TaskScope.current();
    return task == null ? null : task.services().executor();
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    if (!isValid()) {
      throw new InvalidObjectException(
          "Attempted to use "
              + this
              + " after it was destroyed. Call unpersist() instead to release a value that an RDD still needs.");
    }
    if (taskCopy != null) {
      AccumulatorLink.noteWritten();
    }
    out.defaultWriteObject();
  }

  /** Binds now, because the value may be asked for from a thread that the user's code starts. */
  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    executor = currentExecutor();
    if (executor == null && Originals.find(id()) instanceof Broadcast<?> found) {
      original = Unchecked.cast(found);
    }
  }
}
