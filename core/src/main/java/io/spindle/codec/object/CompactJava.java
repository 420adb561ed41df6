package io.spindle.codec.object;

import io.spindle.codec.Codecs;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Java serialization that names a class by its number instead of describing it in every record. */
final class CompactJava {
  private final Codecs codecs;

  CompactJava(Codecs codecs) {
    this.codecs = codecs;
  }

  /** Does not close {@code target}. */
  void write(@Nullable Object value, OutputStream target) throws IOException {
    ObjectOutputStream out =
        new ObjectOutputStream(target) {
          @Override
          protected void writeClassDescriptor(ObjectStreamClass type) throws IOException {
            writeShort(codecs.numberOf(type.forClass()));
          }
        };
    out.writeObject(value);
    out.flush();
  }

  @Nullable Object read(InputStream source) throws IOException, ClassNotFoundException {
    return new ObjectInputStream(source) {
      @Override
      protected ObjectStreamClass readClassDescriptor() throws IOException {
        return ObjectStreamClass.lookupAny(codecs.classOf(readUnsignedShort()));
      }

      @Override
      protected Class<?> resolveClass(ObjectStreamClass type) {
        return type.forClass();
      }
    }.readObject();
  }
}
