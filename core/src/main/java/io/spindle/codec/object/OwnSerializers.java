package io.spindle.codec.object;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import io.spindle.error.Unchecked;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** A Kryo serializer for each {@link ClassPolicy.Way}. */
final class OwnSerializers {
  private OwnSerializers() {}

  /** Lets a serializer throw what it meets. */
  abstract static class Throwing extends Serializer<Object> {
    abstract void encode(Kryo kryo, Output output, Object value) throws Exception;

    abstract Object decode(Kryo kryo, Input input) throws Exception;

    @Override
    public final void write(Kryo kryo, Output output, Object value) {
      try {
        encode(kryo, output, value);
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }

    @Override
    public final Object read(Kryo kryo, Input input, Class<?> type) {
      try {
        return decode(kryo, input);
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }
  }

  static final class ByFields extends Throwing {
    private final Shape shape;

    private final Interning interning;

    ByFields(Shape shape, Interning interning) {
      this.interning = interning;
      this.shape = shape;
    }

    @Override
    void encode(Kryo kryo, Output output, Object value) throws ReflectiveOperationException {
      shape.write(
          value,
          new Shape.Out() {
            @Override
            public void writeBits(long bits) {
              output.writeVarLong(bits, false);
            }

            @Override
            public void writeValue(@Nullable Object field) {
              kryo.writeClassAndObject(output, field == null ? null : interning.toNumber(field));
            }
          });
    }

    @Override
    Object decode(Kryo kryo, Input input) throws ReflectiveOperationException {
      return shape.read(
          new Shape.In() {
            @Override
            public long readBits() {
              return input.readVarLong(false);
            }

            @Override
            public @Nullable Object readValue() {
              Object field = kryo.readClassAndObject(input);
              return field == null ? null : interning.toValue(field);
            }

            @Override
            public void created(Object value) {
              kryo.reference(value);
            }
          });
    }
  }

  static final class AsWritable extends Throwing {
    private final @Nullable Constructor<?> constructor;

    AsWritable(Class<?> type) {
      this.constructor =
          type == NullWritable.class ? null : ClassPolicy.noArgumentConstructor(type);
    }

    @Override
    void encode(Kryo kryo, Output output, Object value) throws IOException {
      ((Writable) value).write(new DataOutputStream(output));
    }

    @Override
    Object decode(Kryo kryo, Input input) throws ReflectiveOperationException, IOException {
      Writable value =
          constructor == null ? NullWritable.get() : (Writable) constructor.newInstance();
      value.readFields(new DataInputStream(input));
      return value;
    }
  }

  /** Only for a graph that Java serialization cannot take whole, since it loses shared objects. */
  static final class Embedded extends Throwing {
    private final CompactJava java;
    private final References references;

    Embedded(CompactJava java, References references) {
      this.java = java;
      this.references = references;
    }

    @Override
    void encode(Kryo kryo, Output output, Object value) throws IOException {
      if (references.strict) {
        throw new NeedsJava();
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      java.write(
          value, bytes, object -> object == value ? object : wrap((FaithfulKryo) kryo, object));
      output.writeVarInt(bytes.size(), true);
      bytes.writeTo(output);
    }

    @Override
    Object decode(Kryo kryo, Input input) throws IOException, ClassNotFoundException {
      return requireNonNull(
          java.read(
              new ByteArrayInputStream(input.readBytes(input.readVarInt(true))),
              object ->
                  object instanceof ForKryo part
                      ? kryo.readClassAndObject(new Input(part.bytes))
                      : object));
    }

    private static Object wrap(FaithfulKryo kryo, Object object) {
      if (object instanceof Serializable && !kryo.insistsOn(object.getClass())) {
        return object;
      }
      Output bytes = new Output(64, -1);
      kryo.writeClassAndObject(bytes, object);
      return new ForKryo(bytes.toBytes());
    }

    /** Stands in Java's stream for an object that goes back to Kryo. */
    private static final class ForKryo implements Serializable {
      private final byte[] bytes;

      ForKryo(byte[] bytes) {
        this.bytes = bytes;
      }
    }
  }

  static final class Refusing extends Throwing {
    @Override
    void encode(Kryo kryo, Output output, Object value) throws NotSerializableException {
      throw new NotSerializableException(value.getClass().getName());
    }

    @Override
    Object decode(Kryo kryo, Input input) {
      throw new AssertionError("It was never written.");
    }
  }
}
