package io.spindle.rpc;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The codecs of types that hold no other values; nulls are handled around them. One enum rather
 * than two lambdas a type, each of which would cost a class definition at start-up.
 */
enum Scalar implements ValueCodec {
  BOOLEAN(boolean.class, Boolean.class),
  BYTE(byte.class, Byte.class),
  SHORT(short.class, Short.class),
  CHAR(char.class, Character.class),
  INT(int.class, Integer.class),
  LONG(long.class, Long.class),
  FLOAT(float.class, Float.class),
  DOUBLE(double.class, Double.class),
  STRING(String.class, String.class),
  BYTES(byte[].class, byte[].class),
  INTS(int[].class, int[].class),
  LONGS(long[].class, long[].class);

  private final Class<?> type;
  private final Class<?> boxed;

  Scalar(Class<?> type, Class<?> boxed) {
    this.type = type;
    this.boxed = boxed;
  }

  static @Nullable Scalar of(Class<?> declared) {
    for (Scalar scalar : values()) {
      if (scalar.type == declared || scalar.boxed == declared) {
        return scalar;
      }
    }
    return null;
  }

  @Override
  public void write(MessageOutput out, @Nullable Object value) {
    requireNonNull(value);
    switch (this) {
      case BOOLEAN -> out.writeUnsigned((Boolean) value ? 1 : 0);
      case BYTE, SHORT, INT, LONG -> out.writeSigned(((Number) value).longValue());
      case CHAR -> out.writeUnsigned((Character) value);
      case FLOAT -> out.writeSigned(Float.floatToRawIntBits((Float) value));
      case DOUBLE -> out.writeSigned(Double.doubleToRawLongBits((Double) value));
      case STRING -> out.writeString((String) value);
      case BYTES -> out.writeBytes((byte[]) value);
      case INTS -> out.writeInts((int[]) value);
      case LONGS -> out.writeLongs((long[]) value);
    }
  }

  @Override
  public Object read(MessageInput in) {
    return switch (this) {
      case BOOLEAN -> in.readUnsigned() != 0;
      case BYTE -> (byte) in.readSigned();
      case SHORT -> (short) in.readSigned();
      case CHAR -> (char) in.readUnsigned();
      case INT -> (int) in.readSigned();
      case LONG -> in.readSigned();
      case FLOAT -> Float.intBitsToFloat((int) in.readSigned());
      case DOUBLE -> Double.longBitsToDouble(in.readSigned());
      case STRING -> in.readString();
      case BYTES -> in.readBytes();
      case INTS -> in.readInts();
      case LONGS -> in.readLongs();
    };
  }
}
