package io.spindle.codec.object;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import io.spindle.codec.RawFields;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which of the JDK's classes Kryo is trusted with, and replacements where it is not quite right.
 */
final class JdkSerializers {
  /** Exact classes: a subclass may have fields that the serializer knows nothing of. */
  private static final Set<Class<?>> FAITHFUL =
      Set.of(
          ArrayList.class,
          LinkedList.class,
          ArrayDeque.class,
          LinkedHashSet.class,
          TreeSet.class,
          TreeMap.class,
          PriorityQueue.class,
          BitSet.class,
          BigInteger.class,
          BigDecimal.class,
          Date.class,
          java.sql.Date.class,
          StringBuilder.class,
          Optional.class,
          Collections.emptyList().getClass(),
          Collections.emptySet().getClass(),
          Collections.emptyMap().getClass());

  private static final Set<Class<?>> BUILT_FROM_CONTENTS =
      Set.of(
          Arrays.asList().getClass(),
          Collections.singletonList(0).getClass(),
          Collections.singleton(0).getClass(),
          Collections.singletonMap(0, 0).getClass(),
          List.of(0).getClass());

  private static final float LOAD_FACTOR = 0.75f;

  private JdkSerializers() {}

  static boolean isStockFaithful(Class<?> type) {
    return FAITHFUL.contains(type)
        || BUILT_FROM_CONTENTS.contains(type)
        || (type.getPackageName().equals("java.time") && type != ZonedDateTime.class);
  }

  /** Whether nothing inside the object can refer back to it while it is being read. */
  static boolean isBuiltAfterItsContents(Object object) {
    return BUILT_FROM_CONTENTS.contains(object.getClass()) || object instanceof Record;
  }

  /**
   * Tables are sized as Java serialization sizes them, since that decides the order of iteration.
   */
  static @Nullable Serializer<?> replacementFor(Class<?> type) {
    if (type == HashMap.class) {
      return new MapSerializer<Map<Object, Object>>() {
        @Override
        protected Map<Object, Object> create(
            Kryo kryo, Input input, Class<? extends Map<Object, Object>> type, int size) {
          return new HashMap<>(Math.max(16, (int) (size / LOAD_FACTOR + 1)));
        }
      };
    } else if (type == HashSet.class) {
      return new CollectionSerializer<Set<Object>>() {
        @Override
        protected Set<Object> create(
            Kryo kryo, Input input, Class<? extends Set<Object>> type, int size) {
          return new HashSet<>((int) (size * (1 / LOAD_FACTOR)));
        }
      };
    } else if (type == LinkedHashMap.class) {
      return new LinkedHashMapSerializer();
    } else if (type == ZonedDateTime.class) {
      return new ZonedDateTimeSerializer();
    } else if (type == Timestamp.class) {
      return new DefaultSerializers.TimestampSerializer(); // The default one drops nanoseconds.
    }
    return type == UUID.class ? new DefaultSerializers.UUIDSerializer() : null;
  }

  /** Keeps whether the map is in order of access. */
  private static final class LinkedHashMapSerializer extends MapSerializer<Map<Object, Object>> {
    private final long accessOrder =
        RawFields.offsetOf(
            RawFields.instanceFields(LinkedHashMap.class).stream()
                .filter(field -> field.getName().equals("accessOrder"))
                .findFirst()
                .orElseThrow());

    @Override
    protected void writeHeader(Kryo kryo, Output output, Map<Object, Object> map) {
      output.writeBoolean(RawFields.getBits(map, accessOrder, 1) != 0);
    }

    @Override
    protected Map<Object, Object> create(
        Kryo kryo, Input input, Class<? extends Map<Object, Object>> type, int size) {
      return new LinkedHashMap<>((int) (size / LOAD_FACTOR + 1), LOAD_FACTOR, input.readBoolean());
    }
  }

  /** Kryo's own keeps the local time, which is ambiguous in the hour when clocks go back. */
  private static final class ZonedDateTimeSerializer extends Serializer<ZonedDateTime> {
    @Override
    public void write(Kryo kryo, Output output, ZonedDateTime time) {
      output.writeLong(time.toEpochSecond());
      output.writeInt(time.getNano());
      output.writeString(time.getZone().getId());
    }

    @Override
    public ZonedDateTime read(Kryo kryo, Input input, Class<? extends ZonedDateTime> type) {
      return Instant.ofEpochSecond(input.readLong(), input.readInt())
          .atZone(ZoneId.of(input.readString()));
    }
  }
}
