package io.spindle.codec;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;

/** Java serialization, a stream to each object. */
final class JavaObjectCodec implements ObjectCodec {
  private final ClassLoader classLoader;

  JavaObjectCodec(ClassLoader classLoader) {
    this.classLoader = classLoader;
  }

  @Override
  public void write(Object value, ByteWriter out) {
    byte[] bytes = JavaSerialization.toBytes(value);
    out.write(bytes, 0, bytes.length);
  }

  @Override
  public Object read(byte[] bytes, int from, int length) {
    return requireNonNull(
        JavaSerialization.read(new ByteArrayInputStream(bytes, from, length), classLoader));
  }
}
