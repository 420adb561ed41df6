package io.spindle.codec.object;

import io.spindle.codec.RawFields;
import io.spindle.conf.Settings;
import java.io.Externalizable;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** Decides, once for each class, how its objects are encoded. Thread-safe. */
public final class ClassPolicy {
  private static final Set<String> SERIALIZATION_HOOKS =
      Set.of("writeObject", "readObject", "readObjectNoData", "writeReplace", "readResolve");
  private static final Set<Class<?>> IMMUTABLE =
      Set.of(
          String.class,
          Boolean.class,
          Byte.class,
          Short.class,
          Character.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);
  private static final Set<Class<?>> TAGGED_ARRAYS =
      Set.of(byte[].class, int[].class, long[].class, double[].class, String[].class);

  /**
   * The rest of what the JDK keeps from serialization, such as a stream, means nothing elsewhere.
   */
  private static final Set<Class<?>> PLAIN_JDK_VALUES =
      Set.of(
          Object.class,
          IntSummaryStatistics.class,
          LongSummaryStatistics.class,
          DoubleSummaryStatistics.class,
          OptionalInt.class,
          OptionalLong.class,
          OptionalDouble.class,
          StringJoiner.class);

  private static final List<String> LIBRARIES =
      List.of(
          "scala.",
          "org.apache.spark.",
          "org.apache.hadoop.io.",
          "io.spindle.codec.",
          "io.spindle.operator.",
          "io.spindle.shared.",
          "io.spindle.table.");

  enum Way {
    /** By fields, none of which can refer to an object that another does. */
    FLAT,
    FIELDS,
    WRITABLE,
    JAVA,
    REFUSED
  }

  /** The way, and the shape for the first two. */
  record Treatment(Way way, @Nullable Shape shape) {}

  private final boolean usesKryo;
  private final Map<Class<?>, Treatment> treatments = new ConcurrentHashMap<>();

  public ClassPolicy(Settings settings) {
    this.usesKryo = settings.get(SerializerSettings.USES_KRYO);
  }

  boolean usesKryo() {
    return usesKryo;
  }

  /** For a class that is not an array, an enum, or one of the JDK's that Kryo is trusted with. */
  Treatment treatmentOf(Class<?> type) {
    Treatment known = treatments.get(type);
    return known != null ? known : treatments.computeIfAbsent(type, this::decide);
  }

  /** Spark's Kryo copies such fields, or lets the constructor set them. */
  boolean hasFieldsThatJavaSkips(Class<?> type) {
    return !isJdks(type)
        && !Enum.class.isAssignableFrom(type)
        && treatmentOf(type).shape() != null
        && RawFields.instanceFields(type).stream()
            .anyMatch(
                field ->
                    Modifier.isTransient(field.getModifiers()) || !isOfSerializableClass(field));
  }

  private static boolean isOfSerializableClass(Field field) {
    return Serializable.class.isAssignableFrom(field.getDeclaringClass());
  }

  static boolean isUsers(Class<?> type) {
    return type.isArray()
        ? isUsers(type.getComponentType())
        : !isJdks(type) && LIBRARIES.stream().noneMatch(type.getName()::startsWith);
  }

  private static boolean isJdks(Class<?> type) {
    return type.getClassLoader() == null
        || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
  }

  private Treatment decide(Class<?> type) {
    if (Serializable.class.isAssignableFrom(type)) {
      boolean ordinary =
          !type.isHidden() && !type.isArray() && !Proxy.isProxyClass(type) && !isJdks(type);
      return ordinary && !hasOwnSerialization(type)
          ? byFields(type, !usesKryo)
          : new Treatment(Way.JAVA, null);
    }
    boolean writable = Writable.class.isAssignableFrom(type);
    if (type == NullWritable.class || (writable && noArgumentConstructor(type) != null)) {
      return new Treatment(Way.WRITABLE, null);
    }
    boolean copyable =
        (usesKryo || writable)
            && !type.isHidden()
            && (!isJdks(type) || PLAIN_JDK_VALUES.contains(type))
            && !Thread.class.isAssignableFrom(type);
    return copyable ? byFields(type, false) : new Treatment(Way.REFUSED, null);
  }

  private static boolean hasOwnSerialization(Class<?> type) {
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      if (Arrays.stream(level.getDeclaredMethods())
              .anyMatch(method -> SERIALIZATION_HOOKS.contains(method.getName()))
          || Arrays.stream(level.getDeclaredFields())
              .anyMatch(field -> field.getName().equals("serialPersistentFields"))) {
        return true;
      }
    }
    return Externalizable.class.isAssignableFrom(type);
  }

  /**
   * @param asJavaDoes if not, as Spark's Kryo does: a no-argument constructor runs, and the fields
   *     of superclasses are kept even if those are not Serializable
   */
  private static Treatment byFields(Class<?> type, boolean asJavaDoes) {
    Shape shape;
    try {
      shape = type.isRecord() ? new Shape.OfRecord(type) : shapeOfClass(type, asJavaDoes);
    } catch (ReflectiveOperationException e) {
      return new Treatment(Way.JAVA, null); // It fails there, in the words that users know.
    }
    Set<Class<?>> arrays = new HashSet<>();
    boolean flat =
        shape.fields().stream()
            .map(Field::getType)
            .allMatch(
                field ->
                    field.isPrimitive()
                        || field.isEnum()
                        || IMMUTABLE.contains(field)
                        || (TAGGED_ARRAYS.contains(field) && arrays.add(field)));
    return new Treatment(flat ? Way.FLAT : Way.FIELDS, shape);
  }

  private static Shape shapeOfClass(Class<?> type, boolean asJavaDoes)
      throws NoSuchMethodException {
    List<Field> fields =
        RawFields.instanceFields(type).stream()
            .filter(field -> !Modifier.isTransient(field.getModifiers()))
            .filter(field -> !asJavaDoes || isOfSerializableClass(field))
            // In a cycle, a hash set may ask for the object's hash code before its references are
            // read.
            .sorted(
                Comparator.comparing(
                    field ->
                        !field.getType().isPrimitive() && !IMMUTABLE.contains(field.getType())))
            .toList();
    if (!asJavaDoes) {
      return new Shape.OfClass(type, noArgumentConstructor(type), fields);
    }
    Constructor<?> constructor = RawFields.constructorForSerialization(type);
    if (constructor == null) {
      throw new NoSuchMethodException();
    }
    return new Shape.OfClass(
        type, constructor.getDeclaringClass() == Object.class ? null : constructor, fields);
  }

  static @Nullable Constructor<?> noArgumentConstructor(Class<?> type) {
    return Arrays.stream(type.getDeclaredConstructors())
        .filter(
            constructor -> constructor.getParameterCount() == 0 && constructor.trySetAccessible())
        .findFirst()
        .orElse(null);
  }
}
