package io.spindle.codec.object;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import io.spindle.codec.Codecs;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Encodes any graph of objects: with Kryo if that is faithful, else with Java serialization, and
 * with each nested in the other if neither can take all of it.
 */
final class GraphCodec {
  private static final int KRYO = 1;
  private static final int JAVA = 2;

  private static final int BUFFER_SIZE = 4 << 10;

  private final References references = new References();
  private final FaithfulKryo kryo;
  private final CompactJava java;
  private final Output output = new Output(BUFFER_SIZE, -1);
  private final Input input = new Input();

  GraphCodec(Codecs codecs, ClassPolicy policy) {
    this.kryo = new FaithfulKryo(codecs, policy, references);
    this.java = new CompactJava(codecs);
  }

  /** Whether the program leaves the class to Spindle. Throws if it had to be registered. */
  boolean isByFields(Class<?> type) {
    return kryo.getSerializer(type) instanceof OwnSerializers.ByFields;
  }

  /**
   * Writes which way was taken, then the value.
   *
   * @param fresh gives an empty target for each way that is tried; the last one holds the result
   */
  void write(@Nullable Object value, Supplier<OutputStream> fresh) throws IOException {
    if (!writeKryo(value, fresh.get(), true)) {
      try {
        OutputStream target = fresh.get();
        target.write(JAVA);
        java.write(value, target, this::unlessKryos);
      } catch (NotSerializableException e) {
        // Kryo may be able to, and if not it names the same class.
        writeKryo(value, fresh.get(), false);
      }
    }
  }

  private Object unlessKryos(Object object) throws NotSerializableException {
    if (kryo.insistsOn(object.getClass())) {
      throw new NotSerializableException(object.getClass().getName());
    }
    return object;
  }

  private boolean writeKryo(@Nullable Object value, OutputStream target, boolean strict) {
    references.strict = strict;
    output.setOutputStream(target);
    try {
      output.writeByte(KRYO);
      kryo.writeClassAndObject(output, value);
      output.flush();
      return true;
    } catch (NeedsJava e) {
      return false;
    } catch (KryoException e) {
      if (e.getCause() instanceof NeedsJava) {
        return false;
      }
      throw e;
    } finally {
      output.setOutputStream(null);
    }
  }

  @Nullable Object read(byte[] bytes, int from, int length)
      throws IOException, ClassNotFoundException {
    input.setBuffer(bytes, from, length);
    return read(input);
  }

  @Nullable Object read(InputStream source) throws IOException, ClassNotFoundException {
    return read(new Input(source, 16 * BUFFER_SIZE));
  }

  private @Nullable Object read(Input source) throws IOException, ClassNotFoundException {
    return source.readByte() == KRYO
        ? kryo.readClassAndObject(source)
        : java.read(source, object -> object);
  }
}
