package io.spindle.heap;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.RawFields;
import io.spindle.codec.RawMemory;
import io.spindle.task.ExecutorServices;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Estimates the heap that an object and all it refers to take. One thread uses it at a time. */
public final class ObjectSizes {
  private static final int HEADER = 12;
  private static final int ARRAY_HEADER = 16;

  /** HotSpot compresses references in heaps below 32 GiB. */
  public static final int REFERENCE = Runtime.getRuntime().maxMemory() < (31L << 30) ? 4 : 8;

  private static final int ELEMENTS_SAMPLED = 128;

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return Layout.of(type);
        }
      };

  private final Set<Object> shared = Collections.newSetFromMap(new IdentityHashMap<>(4));
  private final Deque<Visit> waiting = new ArrayDeque<>(4);

  /** An object that stands for {@code weight} like it, of which the others were not sampled. */
  private record Visit(Object object, double weight) {}

  /** The size of {@code root}, leaving out whatever {@link #measureShared} has counted. */
  public long measure(@Nullable Object root) {
    long simple = simpleSize(root, 0);
    return simple >= 0
        ? simple
        : walk(requireNonNull(root), Collections.newSetFromMap(new IdentityHashMap<>(8)));
  }

  /** Like {@link #measure}, and these objects are not counted again when others refer to them. */
  public long measureShared(@Nullable Object root) {
    long simple = simpleSize(root, 0);
    return simple >= 0 ? simple : walk(requireNonNull(root), shared);
  }

  /** The size of the commonest records without a walk, or -1. */
  private static long simpleSize(@Nullable Object value, int depth) {
    if (value == null) {
      return 0;
    } else if (value instanceof String text) {
      return 24
          + align(ARRAY_HEADER + (long) text.length() * (RawMemory.latin1(text) == null ? 2 : 1));
    } else if (value instanceof Integer) {
      return 16;
    } else if (value instanceof Long || value instanceof Double) {
      return 24;
    } else if (value instanceof Tuple2<?, ?> pair && depth < 4) {
      long first = simpleSize(pair._1(), depth + 1);
      long second = simpleSize(pair._2(), depth + 1);
      return first < 0 || second < 0 ? -1 : align(HEADER + 2L * REFERENCE) + first + second;
    }
    return -1;
  }

  private long walk(Object root, Set<Object> seen) {
    double total = 0;
    enqueue(root, 1, seen);
    while (!waiting.isEmpty()) {
      Visit visit = waiting.pop();
      total += visit.weight() * expand(visit, seen);
    }
    return (long) total;
  }

  private long expand(Visit visit, Set<Object> seen) {
    Object object = visit.object();
    if (object instanceof String) {
      return simpleSize(object, 0);
    }
    if (object instanceof Object[] elements) {
      // The first elements count once and are walked first, so what they share is not multiplied.
      int exact = Math.min(elements.length, ELEMENTS_SAMPLED);
      for (int i = 0; i < exact; i++) {
        enqueue(elements[i], visit.weight(), seen);
      }
      // An odd stride, so that the layout of a hash table cannot line up with it.
      int stride = (elements.length / ELEMENTS_SAMPLED) | 1;
      for (int i = exact; i < elements.length && i >= 0; i += stride) {
        if (elements[i] != null && isNew(elements[i], seen)) {
          waiting.addLast(new Visit(elements[i], visit.weight() * stride));
        }
      }
      return align(ARRAY_HEADER + (long) REFERENCE * elements.length);
    }
    Class<?> type = object.getClass();
    if (type.isArray()) {
      return align(
          ARRAY_HEADER + (long) widthOf(type.getComponentType()) * Array.getLength(object));
    }
    Layout layout = LAYOUTS.get(type);
    for (UnaryOperator<@Nullable Object> field : layout.references()) {
      enqueue(field.apply(object), visit.weight(), seen);
    }
    return layout.size();
  }

  private void enqueue(@Nullable Object object, double weight, Set<Object> seen) {
    if (object != null && isNew(object, seen)) {
      waiting.push(new Visit(object, weight));
    }
  }

  private boolean isNew(Object object, Set<Object> seen) {
    return !livesAnyway(object) && !shared.contains(object) && seen.add(object);
  }

  private static boolean livesAnyway(Object object) {
    return object instanceof Enum
        || object instanceof Class
        || object instanceof ClassLoader
        || object instanceof Thread
        || object instanceof Reference
        || object instanceof ExecutorServices;
  }

  private static int widthOf(Class<?> type) {
    return type.isPrimitive() ? RawFields.widthOf(type) : REFERENCE;
  }

  private static long align(long size) {
    return (size + 7) & ~7L;
  }

  private record Layout(long size, List<UnaryOperator<@Nullable Object>> references) {
    static Layout of(Class<?> type) {
      long size = HEADER;
      List<UnaryOperator<@Nullable Object>> references = new ArrayList<>();
      for (Field field : RawFields.instanceFields(type)) {
        size += widthOf(field.getType());
        if (!field.getType().isPrimitive() && !isInsertionOrderLink(field)) {
          references.add(RawFields.readerOf(field));
        }
      }
      return new Layout(align(size), references);
    }

    /** These reach every entry from any one, which would multiply a sampled table's size. */
    private static boolean isInsertionOrderLink(Field field) {
      return field.getType().getName().equals("java.util.LinkedHashMap$Entry");
    }
  }
}
