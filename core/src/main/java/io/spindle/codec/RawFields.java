package io.spindle.codec;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sun.misc.Unsafe;
import sun.reflect.ReflectionFactory;

/**
 * Reads and sets fields as serialization does: final ones too, and in modules that are not open.
 */
public final class RawFields {
  private static final Unsafe UNSAFE = RawMemory.UNSAFE;

  private RawFields() {}

  /** The field must not be a record's or a lambda's. */
  public static long offsetOf(Field field) {
    return UNSAFE.objectFieldOffset(field);
  }

  /** The size of a primitive type in bytes. */
  public static int widthOf(Class<?> primitive) {
    if (primitive == long.class || primitive == double.class) {
      return 8;
    } else if (primitive == int.class || primitive == float.class) {
      return 4;
    }
    return primitive == short.class || primitive == char.class ? 2 : 1;
  }

  /** A primitive field's bits, sign-extended. */
  public static long getBits(Object owner, long offset, int width) {
    return switch (width) {
      case 8 -> UNSAFE.getLong(owner, offset);
      case 4 -> UNSAFE.getInt(owner, offset);
      case 2 -> UNSAFE.getShort(owner, offset);
      default -> UNSAFE.getByte(owner, offset);
    };
  }

  public static void putBits(Object owner, long offset, int width, long bits) {
    switch (width) {
      case 8 -> UNSAFE.putLong(owner, offset, bits);
      case 4 -> UNSAFE.putInt(owner, offset, (int) bits);
      case 2 -> UNSAFE.putShort(owner, offset, (short) bits);
      default -> UNSAFE.putByte(owner, offset, (byte) bits);
    }
  }

  public static @Nullable Object getObject(Object owner, long offset) {
    return UNSAFE.getObject(owner, offset);
  }

  public static void putObject(Object owner, long offset, @Nullable Object value) {
    UNSAFE.putObject(owner, offset, value);
  }

  /** An instance on which no constructor has run. */
  public static Object allocate(Class<?> type) throws InstantiationException {
    return UNSAFE.allocateInstance(type);
  }

  /** What Java serialization would create the class with, or null if it would fail. */
  public static @Nullable Constructor<?> constructorForSerialization(Class<?> type) {
    return ReflectionFactory.getReflectionFactory().newConstructorForSerialization(type);
  }

  /** Reads any field that holds a reference. */
  public static UnaryOperator<@Nullable Object> readerOf(Field field) {
    Class<?> owner = field.getDeclaringClass();
    if (!owner.isHidden() && !owner.isRecord()) {
      long offset = offsetOf(field);
      return object -> UNSAFE.getObject(object, offset);
    }
    // Unsafe refuses these two kinds of class. The JDK's own stay closed, and read as null.
    boolean open = field.trySetAccessible();
    return object -> {
      try {
        return open ? field.get(object) : null;
      } catch (IllegalAccessException e) {
        throw new LinkageError("Cannot read " + field, e);
      }
    };
  }

  /** The instance fields of a class and its superclasses, in the same order in every JVM. */
  public static List<Field> instanceFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      Arrays.stream(level.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .sorted(Comparator.comparing(Field::getName))
          .forEach(fields::add);
    }
    return fields;
  }
}
