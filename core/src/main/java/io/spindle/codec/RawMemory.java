package io.spindle.codec;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;
import sun.misc.Unsafe;

/**
 * Unchecked little-endian access to arrays, and to the bytes inside strings. Unlike VarHandles it
 * is an intrinsic in every compiler tier, which is what a short job spends its life in.
 */
public final class RawMemory {
  static final Unsafe UNSAFE;
  private static final long STRING_VALUE;
  private static final long STRING_CODER;
  private static final long BYTES = Unsafe.ARRAY_BYTE_BASE_OFFSET;

  static {
    try {
      Field instance = Unsafe.class.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      UNSAFE = (Unsafe) instance.get(null);
      STRING_VALUE = UNSAFE.objectFieldOffset(String.class.getDeclaredField("value"));
      STRING_CODER = UNSAFE.objectFieldOffset(String.class.getDeclaredField("coder"));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Spindle needs a HotSpot JDK, version 17 or later.", e);
    }
  }

  private RawMemory() {}

  public static int getInt(byte[] bytes, int at) {
    return UNSAFE.getInt(bytes, BYTES + at);
  }

  public static long getLong(byte[] bytes, int at) {
    return UNSAFE.getLong(bytes, BYTES + at);
  }

  public static void putInt(byte[] bytes, int at, int value) {
    UNSAFE.putInt(bytes, BYTES + at, value);
  }

  public static void putLong(byte[] bytes, int at, long value) {
    UNSAFE.putLong(bytes, BYTES + at, value);
  }

  /**
   * The {@code count} bytes (1 to 8) at {@code at}, sign-extended. The load ends with the last of
   * them, so any excess falls on earlier bytes or the array's header, never outside the object.
   */
  public static long getSigned(byte[] bytes, int at, int count) {
    return getLong(bytes, at + count - 8) >> (64 - 8 * count);
  }

  /** Like {@link #getSigned}, but zero-extended. */
  public static long getUnsigned(byte[] bytes, int at, int count) {
    return getLong(bytes, at + count - 8) >>> (64 - 8 * count);
  }

  /** The string's own bytes, which must not be changed, if it is stored as Latin-1. */
  public static byte @Nullable [] latin1(String text) {
    return UNSAFE.getByte(text, STRING_CODER) == 0
        ? (byte[]) UNSAFE.getObject(text, STRING_VALUE)
        : null;
  }
}
