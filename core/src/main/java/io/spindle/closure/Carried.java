package io.spindle.closure;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import io.spindle.pipeline.Shareable;
import io.spindle.task.TaskScope;
import java.nio.charset.StandardCharsets;

/**
 * A record that is part of a stage's code, such as a range's bound. It is shipped as records are,
 * so it need not be Serializable. Tasks may share it, and must not change it.
 */
public final class Carried<T> implements Shareable {
  private final T value;

  public Carried(T value) {
    this.value = value;
  }

  public T get() {
    return value;
  }

  Object encode(RecordCodec codec) {
    ByteWriter bytes = new ByteWriter(64);
    codec.write(value, bytes);
    return new Encoded(new String(bytes.array(), 0, bytes.position(), StandardCharsets.ISO_8859_1));
  }

  private static final class Encoded implements Shareable {
    /** A string, since an array would mark the stage as mutable. */
    private final String bytes;

    Encoded(String bytes) {
      this.bytes = bytes;
    }

    private Object readResolve() {
      RecordCodec codec = requireNonNull(TaskScope.current()).codec();
      return new Carried<Object>(
          Unchecked.cast(codec.read(new ByteReader(bytes.getBytes(StandardCharsets.ISO_8859_1)))));
    }
  }
}
