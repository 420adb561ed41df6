package io.spindle.codec;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Hashes what records hold, to tell whether they came out the same when computed again.
 *
 * <p>Equal records must agree in every JVM, or a deterministic job would be taken for a random one.
 * So this calls no {@code hashCode} that may rest on identity, ignores the order of sets and maps,
 * and passes over whatever it does not understand. The records need not be serializable.
 */
public final class Fingerprints {
  /** For a record that is being serialized anyway. */
  public static final int THOROUGH = 4096;

  /** For one that is not, and may refer to a large structure that all records share. */
  public static final int QUICK = 64;

  /** A field that remembers a hash code is set or not, as the object happens to have been used. */
  private static final Pattern HASH_MEMO = Pattern.compile("(?i)_*(cached|memoized)?hash(code)?");

  private static final int MAX_DEPTH = 8;

  /** How many collections, one inside another, are read whole although they exceed the budget. */
  private static final int SCANS = 2;

  /** The budget and depth of each element of such a collection. */
  private static final int SCAN_BUDGET = 8;

  private static final int SCAN_DEPTH = 3;

  private static final int LONG_ARRAY = 1024;
  private static final int LONG_COLLECTION = 32;

  private static final Fingerprints WHOLE = new Fingerprints(Integer.MAX_VALUE, List.of());
  private static final Fingerprints HEADS = new Fingerprints(LONG_ARRAY, List.of());

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return Layout.of(type);
        }
      };

  private final int maxElements;

  /** The hashes of long arrays, then those of long collections for each number of scans left. */
  private final List<IdentityHashMap<Object, Long>> known;

  private Fingerprints(int maxElements, List<IdentityHashMap<Object, Long>> known) {
    this.maxElements = maxElements;
    this.known = known;
  }

  /**
   * For one thread's records that stay on the heap. It reads a long array or collection once,
   * however many of them share it, and so keeps it reachable.
   */
  public static Fingerprints remembering() {
    return new Fingerprints(
        Integer.MAX_VALUE,
        Stream.generate(() -> new IdentityHashMap<Object, Long>(2)).limit(SCANS + 1).toList());
  }

  /** Gives the same hashes as {@link #remembering}, and holds on to nothing. */
  public static Fingerprints forgetting() {
    return WHOLE;
  }

  /**
   * @param budget about how many of the record's objects to follow, besides collections' elements
   */
  public static long of(@Nullable Object record, int budget) {
    return WHOLE.hash(record, budget);
  }

  /** A hash of the start of a record, in a time that does not grow with its size. */
  public static long glance(@Nullable Object record) {
    return HEADS.visit(record, QUICK, 0, 0);
  }

  /** See {@link #of}. */
  public long hash(@Nullable Object record, int budget) {
    return ByteHash.of(visit(record, budget, 0, SCANS), 1);
  }

  private long visit(@Nullable Object value, int budget, int depth, int scans) {
    if (value instanceof String text) {
      byte[] latin1 = RawMemory.latin1(text);
      return latin1 == null ? text.hashCode() : ofPrimitives(latin1, latin1.length);
    } else if (value instanceof Integer number) {
      return number;
    } else if (value instanceof Long number) {
      return number;
    } else if (value instanceof Double number) {
      return Double.doubleToLongBits(number);
    } else if (value == null || depth == MAX_DEPTH) {
      return -1;
    } else if (value instanceof Tuple2<?, ?> pair) {
      return ByteHash.of(
          visit(pair._1(), budget / 2, depth + 1, scans),
          visit(pair._2(), budget / 2, depth + 1, scans));
    } else if (value instanceof Object[] elements) {
      return ofElements(value, elements.length, true, budget, depth, scans);
    }
    return value.getClass().isArray()
        ? ofPrimitives(value, Array.getLength(value))
        : ofObject(value, budget, depth, scans);
  }

  private long ofPrimitives(Object array, int length) {
    return length <= LONG_ARRAY || known.isEmpty()
        ? scanPrimitives(array, Math.min(length, maxElements))
        : known.get(0).computeIfAbsent(array, same -> scanPrimitives(same, length));
  }

  private static long scanPrimitives(Object array, int count) {
    long hash = count;
    if (array instanceof byte[] bytes) {
      return count == 0 ? 0 : ByteHash.of(bytes, 0, count, 0);
    } else if (array instanceof double[] doubles) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, Double.doubleToLongBits(doubles[i]));
      }
    } else if (array instanceof long[] longs) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, longs[i]);
      }
    } else if (array instanceof int[] ints) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, ints[i]);
      }
    } else if (array instanceof float[] floats) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, Float.floatToIntBits(floats[i]));
      }
    } else if (array instanceof short[] shorts) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, shorts[i]);
      }
    } else if (array instanceof char[] chars) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, chars[i]);
      }
    } else if (array instanceof boolean[] booleans) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, booleans[i] ? 1 : 0);
      }
    }
    return hash;
  }

  private long ofObject(Object value, int budget, int depth, int scans) {
    Layout layout = LAYOUTS.get(value.getClass());
    try {
      return switch (layout.kind()) {
        case OPAQUE -> 0;
        case VALUE -> value.hashCode();
        case TEXT -> value.toString().hashCode();
        case ENUM -> ((Enum<?>) value).name().hashCode();
        case OPTIONAL -> visit(((Optional<?>) value).orElse(null), budget, depth + 1, scans);
        case SEQUENCE -> ofElements(value, elementsOf(value).size(), true, budget, depth, scans);
        case BAG -> ofElements(value, elementsOf(value).size(), false, budget, depth, scans);
        case ENTRY -> {
          Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
          yield ByteHash.of(
              visit(entry.getKey(), budget / 2, depth, scans),
              visit(entry.getValue(), budget / 2, depth, scans));
        }
        case FIELDS -> ofFields(value, layout, budget, depth, scans);
      };
    } catch (RuntimeException e) {
      return 0; // Other threads use it, or it computes its elements: it is no part of the record.
    }
  }

  private static Collection<?> elementsOf(Object container) {
    if (container instanceof Collection<?> collection) {
      return collection;
    }
    return container instanceof Map<?, ?> map
        ? map.entrySet()
        : ScalaContainers.elementsOf(container);
  }

  private long ofElements(
      Object container, int size, boolean inOrder, int budget, int depth, int scans) {
    if (size <= budget) {
      return size == 0 ? 0 : fold(container, size, inOrder, budget / size, depth + 1, scans);
    } else if (scans == 0) {
      // No part of a set can stand for the whole.
      return size + (inOrder ? fold(container, budget, true, 1, depth + 1, 0) : 0);
    }
    boolean remembers = size > LONG_COLLECTION && !known.isEmpty();
    Long earlier = remembers ? known.get(scans).get(container) : null;
    if (earlier != null) {
      return earlier;
    }
    long hash = fold(container, size, inOrder, SCAN_BUDGET, SCAN_DEPTH, scans - 1);
    if (remembers) {
      known.get(scans).put(container, hash);
    }
    return hash;
  }

  private long fold(
      Object container, int count, boolean inOrder, int budget, int depth, int scans) {
    long hash = count;
    if (container instanceof Object[] elements) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, visit(elements[i], budget, depth, scans));
      }
      return hash;
    }
    Iterator<?> rest = elementsOf(container).iterator();
    for (int i = 0; i < count && rest.hasNext(); i++) {
      long element = visit(rest.next(), budget, depth, scans);
      hash = inOrder ? next(hash, element) : hash + ByteHash.of(element, 1);
    }
    return hash;
  }

  private long ofFields(Object value, Layout layout, int budget, int depth, int scans) {
    long hash = 0;
    for (int i = 0; i < layout.offsets().length; i++) {
      hash = next(hash, RawFields.getBits(value, layout.offsets()[i], layout.widths()[i]));
    }
    int count = layout.readers().size();
    for (int i = 0; i < count; i++) {
      Object field = layout.readers().get(i).apply(value);
      // A field that could not travel with the record is likely a parser, a client or a log.
      boolean isData =
          field instanceof String
              || field instanceof Number
              || (budget > 0 && field instanceof Serializable);
      hash = next(hash, (isData ? visit(field, budget / count, depth + 1, scans) : 0));
    }
    return hash;
  }

  private static long next(long hash, long part) {
    return 31 * Long.rotateLeft(hash, 17) + part;
  }

  private enum Kind {
    OPAQUE,
    VALUE,
    TEXT,
    ENUM,
    SEQUENCE,
    BAG,
    OPTIONAL,
    ENTRY,
    FIELDS
  }

  /** How a class is read: its primitive fields by offset, and the others through readers. */
  private record Layout(
      Kind kind, long[] offsets, int[] widths, List<UnaryOperator<@Nullable Object>> readers) {
    private static final List<Class<?>> VALUES =
        List.of(
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Float.class,
            BigInteger.class,
            BigDecimal.class,
            UUID.class,
            Date.class,
            BitSet.class);

    static Layout of(Class<?> type) {
      Kind kind = kindOf(type);
      List<Field> raw = new ArrayList<>();
      List<UnaryOperator<@Nullable Object>> readers = new ArrayList<>();
      for (Field field : kind == Kind.FIELDS ? RawFields.instanceFields(type) : List.<Field>of()) {
        if (Modifier.isTransient(field.getModifiers())
            || field.isSynthetic()
            || HASH_MEMO.matcher(field.getName()).matches()
            || isOfJdk(field.getDeclaringClass())) {
          continue;
        }
        if (field.getType().isPrimitive() && !type.isRecord()) {
          raw.add(field);
        } else {
          readers.add(RawFields.readerOf(field));
        }
      }
      return new Layout(
          kind,
          raw.stream().mapToLong(RawFields::offsetOf).toArray(),
          raw.stream().map(Field::getType).mapToInt(RawFields::widthOf).toArray(),
          readers);
    }

    private static Kind kindOf(Class<?> type) {
      if (Enum.class.isAssignableFrom(type)) {
        return Kind.ENUM;
      } else if (Grouped.class.isAssignableFrom(type)) {
        return Kind.SEQUENCE;
      } else if (!isOfJdk(type)) {
        return kindOfForeign(type);
      } else if (Collection.class.isAssignableFrom(type)) {
        return List.class.isAssignableFrom(type) ? Kind.SEQUENCE : Kind.BAG;
      } else if (Map.class.isAssignableFrom(type)) {
        return Kind.BAG;
      } else if (type == Optional.class) {
        return Kind.OPTIONAL;
      } else if (CharSequence.class.isAssignableFrom(type)
          || type == URI.class
          || type == AtomicInteger.class
          || type == AtomicLong.class) {
        return Kind.TEXT;
      } else if (Map.Entry.class.isAssignableFrom(type)) {
        return Kind.ENTRY;
      }
      return type.getPackageName().equals("java.time")
              || VALUES.stream().anyMatch(value -> value.isAssignableFrom(type))
          ? Kind.VALUE
          : Kind.OPAQUE;
    }

    private static Kind kindOfForeign(Class<?> type) {
      boolean ofScala = type.getName().startsWith("scala.collection.");
      if (Set.class.isAssignableFrom(type)
          || Map.class.isAssignableFrom(type)
          || (ofScala && ScalaContainers.isSetOrMap(type))) {
        // Its fields lie in the order of hash codes. One that cannot be serialized is likely a
        // view.
        return Serializable.class.isAssignableFrom(type) ? Kind.BAG : Kind.OPAQUE;
      } else if (ofScala && ScalaContainers.isList(type)) {
        return Kind.SEQUENCE;
      }
      return (ofScala && type.getName().matches(".*(Set|Map).*"))
              || type.isHidden()
              || Interned.class.isAssignableFrom(type)
          ? Kind.OPAQUE
          : Kind.FIELDS;
    }

    private static boolean isOfJdk(Class<?> type) {
      return type.getName().startsWith("java.") || type.getClassLoader() == null;
    }
  }
}
