package io.spindle.rpc;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Derives codecs from declared types. Every reference starts with a tag, which is 0 for null. */
final class CodecBuilder {
  /** Entered before their components are resolved, since a record may refer to itself. */
  private final Map<Class<?>, ComponentsCodec> records = new HashMap<>();

  /** {@code user} names what has this type, for the message if it is unsupported. */
  ValueCodec codecFor(Type type, String user) {
    if (type instanceof Class<?> declared) {
      Scalar scalar = Scalar.of(declared);
      if (scalar != null) {
        return declared.isPrimitive() ? scalar : new OrNull(scalar);
      }
      if (declared.isRecord()
          || declared.isEnum()
          || (declared.isSealed() && declared.isInterface())) {
        return choiceOf(declared);
      }
    } else if (type instanceof ParameterizedType generic) {
      Type raw = generic.getRawType();
      Type[] arguments = generic.getActualTypeArguments();
      if (raw.equals(List.class) || raw.equals(Set.class)) {
        return new OrNull(new Elements(codecFor(arguments[0], user), raw.equals(Set.class)));
      }
      if (raw.equals(Map.class)) {
        return new OrNull(new Entries(codecFor(arguments[0], user), codecFor(arguments[1], user)));
      }
    }
    throw new IllegalArgumentException(
        user
            + " uses "
            + type.getTypeName()
            + ", which messages cannot hold. MessageCodec lists the types they can.");
  }

  private ValueCodec choiceOf(Class<?> declared) {
    Set<Class<?>> leaves = new TreeSet<>(Comparator.comparing((Class<?> leaf) -> leaf.getName()));
    collectLeaves(declared, leaves);
    Map<Class<?>, Integer> tags = new HashMap<>();
    List<ValueCodec> codecs = new ArrayList<>();
    for (Class<?> leaf : leaves) {
      codecs.add(
          leaf.isEnum() ? new Constants(List.of(leaf.getEnumConstants())) : recordCodec(leaf));
      tags.put(leaf, codecs.size());
    }
    return new Choice(tags, codecs);
  }

  private static void collectLeaves(Class<?> type, Set<Class<?>> leaves) {
    if (type.isRecord() || type.isEnum()) {
      leaves.add(type);
    } else if (type.isSealed() && type.isInterface()) {
      for (Class<?> subtype : type.getPermittedSubclasses()) {
        collectLeaves(subtype, leaves);
      }
    } else {
      throw new IllegalArgumentException(
          type.getName()
              + " is part of a message, so it must be a record, an enum or a sealed interface.");
    }
  }

  private ComponentsCodec recordCodec(Class<?> type) {
    ComponentsCodec codec = records.get(type);
    if (codec == null) {
      codec = new ComponentsCodec(type);
      records.put(type, codec);
      codec.resolveComponents(this);
    }
    return codec;
  }

  private record OrNull(ValueCodec present) implements ValueCodec {
    @Override
    public void write(MessageOutput out, @Nullable Object value) {
      out.writeUnsigned(value == null ? 0 : 1);
      if (value != null) {
        present.write(out, value);
      }
    }

    @Override
    public @Nullable Object read(MessageInput in) {
      return in.readBelow(2) == 0 ? null : present.read(in);
    }
  }

  private record Choice(Map<Class<?>, Integer> tags, List<ValueCodec> codecs)
      implements ValueCodec {
    @Override
    public void write(MessageOutput out, @Nullable Object value) {
      if (value == null) {
        out.writeUnsigned(0);
        return;
      }
      int tag =
          requireNonNull(
              tags.get(
                  value instanceof Enum<?> constant
                      ? constant.getDeclaringClass()
                      : value.getClass()));
      out.writeUnsigned(tag);
      codecs.get(tag - 1).write(out, value);
    }

    @Override
    public @Nullable Object read(MessageInput in) {
      int tag = in.readBelow(codecs.size() + 1);
      return tag == 0 ? null : codecs.get(tag - 1).read(in);
    }
  }

  private record Constants(List<?> constants) implements ValueCodec {
    @Override
    public void write(MessageOutput out, @Nullable Object value) {
      out.writeUnsigned(constants.indexOf(value));
    }

    @Override
    public Object read(MessageInput in) {
      return constants.get(in.readBelow(constants.size()));
    }
  }

  private record Elements(ValueCodec element, boolean distinct) implements ValueCodec {
    @Override
    public void write(MessageOutput out, @Nullable Object value) {
      Collection<?> elements = (Collection<?>) requireNonNull(value);
      out.writeUnsigned(elements.size());
      for (Object each : elements) {
        element.write(out, each);
      }
    }

    @Override
    public Object read(MessageInput in) {
      int size = in.readSize();
      Collection<@Nullable Object> elements =
          distinct ? new LinkedHashSet<>() : new ArrayList<>(size);
      for (int i = 0; i < size; i++) {
        elements.add(element.read(in));
      }
      return elements;
    }
  }

  private record Entries(ValueCodec keys, ValueCodec values) implements ValueCodec {
    @Override
    public void write(MessageOutput out, @Nullable Object value) {
      Map<?, ?> map = (Map<?, ?>) requireNonNull(value);
      out.writeUnsigned(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        keys.write(out, entry.getKey());
        values.write(out, entry.getValue());
      }
    }

    @Override
    public Object read(MessageInput in) {
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      for (int left = in.readSize(); left > 0; left--) {
        map.put(keys.read(in), values.read(in));
      }
      return map;
    }
  }
}
