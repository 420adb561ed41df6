package io.spindle.closure;

import io.spindle.pipeline.Shareable;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Set;
import org.apache.spark.storage.StorageLevel;

/** Decides whether tasks could tell that they share one copy of an object. */
final class Immutability {
  private static final Set<Class<?>> VALUES =
      Set.of(
          String.class,
          Integer.class,
          Long.class,
          Double.class,
          Float.class,
          Short.class,
          Byte.class,
          Character.class,
          Boolean.class,
          Class.class,
          SerializedLambda.class,
          StorageLevel.class);

  private static final ClassValue<Boolean> FIXED =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          if (type.isArray()) {
            return Shareable.class.isAssignableFrom(type.getComponentType());
          }
          return VALUES.contains(type)
              || Shareable.class.isAssignableFrom(type)
              || Enum.class.isAssignableFrom(type)
              || hasOnlyFinalState(type);
        }
      };

  private Immutability() {}

  /** Whether the object's own fields never change. What they refer to is not looked at. */
  static boolean isFixed(Object object) {
    return FIXED.get(object.getClass());
  }

  private static boolean hasOnlyFinalState(Class<?> type) {
    for (Class<?> level = type; level != Object.class; level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        boolean isState = !Modifier.isStatic(modifiers);
        // Fields that serialization does not write may hold anything afterwards.
        boolean written =
            !Modifier.isTransient(modifiers) && Serializable.class.isAssignableFrom(level);
        if (isState && !(written && Modifier.isFinal(modifiers))) {
          return false;
        }
      }
      for (java.lang.reflect.Method method : level.getDeclaredMethods()) {
        if (Set.of("readObject", "readResolve", "readExternal").contains(method.getName())) {
          return false;
        }
      }
    }
    return true;
  }
}
