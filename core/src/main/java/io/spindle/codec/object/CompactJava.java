package io.spindle.codec.object;

import io.spindle.codec.ApplicationObjects;
import io.spindle.codec.Codecs;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Java serialization that names a class by its number instead of describing it in every record. */
final class CompactJava {
  private final Codecs codecs;
  private final Interning interning;

  CompactJava(Codecs codecs) {
    this.codecs = codecs;
    this.interning = new Interning(codecs.interned());
  }

  /** Swaps an object on its way into or out of a stream, or returns it as it is. */
  @FunctionalInterface
  interface Swap {
    Object apply(Object object) throws IOException;
  }

  /** Does not close {@code target}. */
  void write(@Nullable Object value, OutputStream target, Swap swap) throws IOException {
    ObjectOutputStream out =
        new ObjectOutputStream(target) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected void writeClassDescriptor(ObjectStreamClass type) throws IOException {
            writeShort(codecs.numberOf(type.forClass()));
          }

          @Override
          protected Object replaceObject(Object object) throws IOException {
            return swap.apply(interning.toNumber(object));
          }
        };
    out.writeObject(value);
    out.flush();
  }

  @Nullable Object read(InputStream source, Swap swap) throws IOException, ClassNotFoundException {
    return new ApplicationObjects(source, codecs.classLoader()) {
      {
        enableResolveObject(true);
      }

      @Override
      protected Object resolveObject(Object object) throws IOException {
        return interning.toValue(swap.apply(object));
      }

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
