package io.spindle.closure;

import io.spindle.codec.RawFields;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds how a function holds on to an object that cannot be serialized. */
final class FieldChain {
  private record Link(Object object, String description, @Nullable Link holder) {}

  private final Deque<Link> waiting = new ArrayDeque<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  private FieldChain() {}

  /** The shortest chain from {@code root} to an object of the named class, outermost first. */
  static List<String> find(Object root, String role, String className) {
    FieldChain search = new FieldChain();
    search.add(root, role, null);
    for (Link link = search.waiting.poll(); link != null; link = search.waiting.poll()) {
      if (link.object().getClass().getName().equals(className)) {
        return describe(link);
      } else if (link.object() instanceof Serializable && !(link.object() instanceof Class)) {
        search.expand(link);
      }
    }
    return List.of();
  }

  private void expand(Link link) {
    Object object = link.object();
    if (object instanceof Object[] elements) {
      Arrays.stream(elements).forEach(element -> add(element, "an element", link));
    } else if (object instanceof Collection<?> elements) {
      elements.forEach(element -> add(element, "an element", link));
    } else if (object instanceof Map<?, ?> map) {
      map.keySet().forEach(key -> add(key, "a key", link));
      map.values().forEach(value -> add(value, "a value", link));
    }
    for (Field field : RawFields.instanceFields(object.getClass())) {
      if (!field.getType().isPrimitive() && !Modifier.isTransient(field.getModifiers())) {
        add(RawFields.readerOf(field).apply(object), describe(field), link);
      }
    }
  }

  private void add(@Nullable Object object, String role, @Nullable Link holder) {
    if (object != null
        && !(object instanceof String || object instanceof Number)
        && seen.add(object)) {
      Class<?> type = object.getClass();
      String kind =
          type.isHidden()
              ? "a lambda in " + type.getName().replaceFirst("\\$\\$Lambda.*", "")
              : type.getTypeName();
      waiting.add(new Link(object, role + " (" + kind + ")", holder));
    }
  }

  private static String describe(Field field) {
    if (field.getDeclaringClass().isHidden()) {
      return "a captured variable, or this";
    } else if (field.getName().startsWith("this$")) {
      return "the enclosing object, " + field.getName();
    }
    return field.getName().startsWith("val$")
        ? "captured variable " + field.getName().substring(4)
        : "field " + field.getName();
  }

  private static List<String> describe(Link last) {
    Deque<String> chain = new ArrayDeque<>();
    for (Link link = last; link != null; link = link.holder()) {
      chain.addFirst(link.description());
    }
    return List.copyOf(chain);
  }
}
