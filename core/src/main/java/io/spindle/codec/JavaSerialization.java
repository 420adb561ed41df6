package io.spindle.codec;

import io.spindle.error.Unchecked;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Java serialization that finds the application's classes. Failures are thrown as they are. */
public final class JavaSerialization {
  private JavaSerialization() {}

  public static byte[] toBytes(@Nullable Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    write(value, bytes);
    return bytes.toByteArray();
  }

  /** Writes one object and closes {@code target}. */
  public static void write(@Nullable Object value, OutputStream target) {
    try (ObjectOutputStream out = new ObjectOutputStream(target)) {
      out.writeObject(value);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  public static @Nullable Object fromBytes(byte[] bytes, ClassLoader classLoader) {
    return read(new ByteArrayInputStream(bytes), classLoader);
  }

  /** Reads one object and closes {@code source}. */
  public static @Nullable Object read(InputStream source, ClassLoader classLoader) {
    try (ObjectInputStream in = new ApplicationObjects(source, classLoader)) {
      return in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Null if it cannot be serialized, for a caller that has its text to fall back on. */
  public static byte @Nullable [] toBytesOrNull(Throwable failure) {
    try {
      return toBytes(failure);
    } catch (Throwable e) {
      return null;
    }
  }
}
