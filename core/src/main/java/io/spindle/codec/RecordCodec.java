package io.spindle.codec;

import io.spindle.codec.object.UserObjectCodec;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import org.apache.spark.api.java.Optional;
import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.Tuple5;

/**
 * Encodes any record in the format of {@link Tags}. Each value stands alone, so its bytes can be
 * copied anywhere within the application and decoded there. The commonest types come first and in
 * small methods, so that they inline into the loops that call them.
 */
public final class RecordCodec {
  private final Codecs shared;
  private @Nullable UserObjectCodec objects;

  RecordCodec(Codecs shared) {
    this.shared = shared;
  }

  public void write(@Nullable Object value, ByteWriter out) {
    if (value instanceof String text) {
      writeText(text, out);
    } else if (value instanceof Integer number) {
      writeInt(number, out);
    } else if (value instanceof Long number) {
      writeLong(number, out);
    } else if (value instanceof Double number) {
      writeDouble(number, out);
    } else {
      writeOther(value, out);
    }
  }

  /** Returns false, having written nothing, if the value is not serializable. */
  public boolean tryWrite(@Nullable Object value, ByteWriter out) {
    int start = out.position();
    try {
      write(value, out);
      return true;
    } catch (Exception e) {
      out.position(start);
      objects = null; // It may have stopped in the middle of an object.
      return false;
    }
  }

  /**
   * Rises with each value that is written as a graph of objects. Equal graphs need not have equal
   * bytes: those follow the order of hash tables, and which objects are shared.
   */
  public long graphsWritten() {
    return objects == null ? 0 : objects.graphsWritten();
  }

  public static void writeInt(int value, ByteWriter out) {
    int width = Tags.widthOf(value);
    out.writeTagged(Tags.INT + width, value, width);
  }

  public static void writeLong(long value, ByteWriter out) {
    int width = Tags.widthOf(value);
    out.writeTagged(Tags.LONG + width, value, width);
  }

  public static void writeDouble(double value, ByteWriter out) {
    out.writeTagged(Tags.DOUBLE, Double.doubleToRawLongBits(value), 8);
  }

  private static void writeText(String text, ByteWriter out) {
    byte[] latin1 = RawMemory.latin1(text);
    if (latin1 == null) {
      // Not UTF-8, which would lose lone surrogates and change the sort order.
      sized(Tags.UTF16, 2L * text.length(), out).asCharBuffer().put(text);
      return;
    }
    if (latin1.length < 128) {
      out.writeByte(Tags.SHORT_TEXT + latin1.length);
    } else {
      out.writeTagged(Tags.LATIN1, latin1.length, 4);
    }
    out.write(latin1, 0, latin1.length);
  }

  private void writeOther(@Nullable Object value, ByteWriter out) {
    if (value == null) {
      out.writeByte(Tags.NULL);
    } else if (value.getClass() == Tuple2.class) {
      Tuple2<?, ?> pair = (Tuple2<?, ?>) value;
      out.writeByte(Tags.TUPLE + 2);
      write(pair._1(), out);
      write(pair._2(), out);
    } else if (value.getClass().isArray()) {
      writeArray(value, out);
    } else {
      writeRare(value, out);
    }
  }

  private void writeArray(Object value, ByteWriter out) {
    if (value instanceof byte[] array) {
      out.writeTagged(Tags.BYTES, array.length, 4);
      out.write(array, 0, array.length);
    } else if (value instanceof double[] array) {
      sized(Tags.DOUBLES, 8L * array.length, out).asDoubleBuffer().put(array);
    } else if (value instanceof long[] array) {
      sized(Tags.LONGS, 8L * array.length, out).asLongBuffer().put(array);
    } else if (value instanceof int[] array) {
      sized(Tags.INTS, 4L * array.length, out).asIntBuffer().put(array);
    } else if (value instanceof String[] array) {
      writeAll(Tags.STRINGS, Arrays.asList(array), out);
    } else {
      writeObject(value, out);
    }
  }

  @SuppressWarnings("EnumOrdinal") // Every process of an application runs the same classes.
  private void writeRare(Object value, ByteWriter out) {
    if (value instanceof Grouped<?> group) {
      writeAll(Tags.GROUP, group, out);
    } else if (Tags.isTuple(value.getClass())) {
      Product tuple = (Product) value;
      out.writeByte(Tags.TUPLE + tuple.productArity());
      for (int i = 0; i < tuple.productArity(); i++) {
        write(tuple.productElement(i), out);
      }
    } else if (value instanceof Boolean flag) {
      out.writeByte(flag ? Tags.TRUE : Tags.FALSE);
    } else if (value instanceof Enum<?> constant) {
      out.writeTagged(
          Tags.ENUM, shared.numberOf(constant.getDeclaringClass()) | constant.ordinal() << 16, 4);
    } else if (value instanceof Float number) {
      out.writeTagged(Tags.FLOAT, Float.floatToRawIntBits(number), 4);
    } else if (value instanceof Short number) {
      out.writeTagged(Tags.SHORT, number, 2);
    } else if (value instanceof Byte number) {
      out.writeTagged(Tags.BYTE, number, 1);
    } else if (value instanceof Character character) {
      out.writeTagged(Tags.CHAR, character, 2);
    } else if (value instanceof Optional<?> optional) {
      int start = openSized(Tags.OPTIONAL, out);
      write(optional.orNull(), out);
      closeSized(start, out);
    } else {
      writeObject(value, out);
    }
  }

  private void writeAll(int tag, Collection<?> values, ByteWriter out) {
    int start = openSized(tag, out);
    writeInt(values.size(), out);
    for (Object value : values) {
      write(value, out);
    }
    closeSized(start, out);
  }

  private void writeObject(Object value, ByteWriter out) {
    int start = openSized(Tags.OBJECT, out);
    objects().write(value, out);
    closeSized(start, out);
  }

  private static ByteBuffer sized(int tag, long length, ByteWriter out) {
    out.writeTagged(tag, length, 4);
    return out.claim(length);
  }

  private static int openSized(int tag, ByteWriter out) {
    out.writeTagged(tag, 0, 4);
    return out.position();
  }

  private static void closeSized(int start, ByteWriter out) {
    RawMemory.putInt(out.array(), start - 4, out.position() - start);
  }

  public @Nullable Object read(ByteReader in) {
    int tag = in.readUnsignedByte();
    if (tag >= Tags.SHORT_TEXT) {
      return readLatin1(tag - Tags.SHORT_TEXT, in);
    } else if (Tags.isInt(tag)) {
      return (int) in.readSigned(tag - Tags.INT);
    } else if (Tags.isLong(tag)) {
      return in.readSigned(tag - Tags.LONG);
    } else if (tag == Tags.DOUBLE) {
      return Double.longBitsToDouble(in.readLong());
    }
    return tag == Tags.TUPLE + 2 ? new Tuple2<>(read(in), read(in)) : readRare(tag, in);
  }

  @SuppressWarnings(
      "deprecation") // The constructor is exact for Latin-1, and small enough to inline.
  private static String readLatin1(int length, ByteReader in) {
    return new String(in.array(), 0, in.skip(length), length);
  }

  private @Nullable Object readRare(int tag, ByteReader in) {
    return switch (tag) {
      case Tags.NULL -> null;
      case Tags.FALSE -> false;
      case Tags.TRUE -> true;
      case Tags.BYTE -> (byte) in.readSigned(1);
      case Tags.SHORT -> (short) in.readSigned(2);
      case Tags.CHAR -> (char) in.readSigned(2);
      case Tags.ENUM -> shared.enumConstant((char) in.readSigned(2), (char) in.readSigned(2));
      case Tags.FLOAT -> Float.intBitsToFloat(in.readInt());
      case Tags.TUPLE + 3 -> new Tuple3<>(read(in), read(in), read(in));
      case Tags.TUPLE + 4 -> new Tuple4<>(read(in), read(in), read(in), read(in));
      case Tags.TUPLE + 5 -> new Tuple5<>(read(in), read(in), read(in), read(in), read(in));
      default -> readSized(tag, in.readInt(), in);
    };
  }

  private Object readSized(int tag, int length, ByteReader in) {
    return switch (tag) {
      case Tags.LATIN1 -> readLatin1(length, in);
      case Tags.UTF16 -> in.view(length).asCharBuffer().toString();
      case Tags.BYTES -> Arrays.copyOfRange(in.array(), in.skip(length), in.position());
      case Tags.INTS -> {
        int[] array = new int[length / 4];
        in.view(length).asIntBuffer().get(array);
        yield array;
      }
      case Tags.LONGS -> {
        long[] array = new long[length / 8];
        in.view(length).asLongBuffer().get(array);
        yield array;
      }
      case Tags.DOUBLES -> {
        double[] array = new double[length / 8];
        in.view(length).asDoubleBuffer().get(array);
        yield array;
      }
      case Tags.STRINGS -> readInto(new String[readCount(in)], in);
      case Tags.GROUP -> new Group<>(readInto(new Object[readCount(in)], in));
      case Tags.OPTIONAL -> Optional.ofNullable(read(in));
      case Tags.OBJECT -> objects().read(in.array(), in.skip(length), length);
      default -> throw new AssertionError("Unknown tag " + tag);
    };
  }

  private static int readCount(ByteReader in) {
    return (int) in.readSigned(in.readUnsignedByte() - Tags.INT);
  }

  private @Nullable Object[] readInto(@Nullable Object[] values, ByteReader in) {
    for (int i = 0; i < values.length; i++) {
      values[i] = read(in);
    }
    return values;
  }

  /**
   * Whether {@code value} is one of the program's own objects, of a class that is encoded field by
   * field.
   */
  public boolean isFlat(Object value) {
    return objects().isFlat(value.getClass());
  }

  private UserObjectCodec objects() {
    if (objects == null) {
      objects = shared.newObjectCodec(this);
    }
    return objects;
  }
}
