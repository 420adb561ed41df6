package io.spindle.codec.object;

import io.spindle.codec.RawFields;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that make up an object of a class with no serialization code of its own. */
sealed interface Shape {
  List<Field> fields();

  void write(Object value, Out out) throws ReflectiveOperationException;

  Object read(In in) throws ReflectiveOperationException;

  /** Where fields are written. */
  interface Out {
    void writeBits(long bits);

    void writeValue(@Nullable Object value);
  }

  /** Where fields are read from. */
  interface In {
    long readBits();

    @Nullable Object readValue();

    /** The object exists, so its fields may now refer back to it. */
    void created(Object value);
  }

  /** An ordinary class, whose fields are set directly. */
  final class OfClass implements Shape {
    private final Class<?> type;
    private final @Nullable Constructor<?> constructor;
    private final List<Field> fields;
    private final long[] offsets;

    /** Zero for a reference. */
    private final int[] widths;

    private final Class<?>[] types;

    /**
     * @param constructor null if none is to run
     */
    OfClass(Class<?> type, @Nullable Constructor<?> constructor, List<Field> fields) {
      this.type = type;
      this.constructor = constructor;
      this.fields = fields;
      this.offsets = fields.stream().mapToLong(RawFields::offsetOf).toArray();
      this.types = fields.stream().map(Field::getType).toArray(Class<?>[]::new);
      this.widths =
          Arrays.stream(types)
              .mapToInt(each -> each.isPrimitive() ? RawFields.widthOf(each) : 0)
              .toArray();
    }

    @Override
    public List<Field> fields() {
      return fields;
    }

    @Override
    public void write(Object value, Out out) {
      for (int i = 0; i < offsets.length; i++) {
        if (widths[i] == 0) {
          out.writeValue(RawFields.getObject(value, offsets[i]));
        } else {
          out.writeBits(RawFields.getBits(value, offsets[i], widths[i]));
        }
      }
    }

    @Override
    public Object read(In in) throws ReflectiveOperationException {
      Object value = constructor == null ? RawFields.allocate(type) : constructor.newInstance();
      in.created(value);
      for (int i = 0; i < offsets.length; i++) {
        if (widths[i] == 0) {
          RawFields.putObject(value, offsets[i], types[i].cast(in.readValue()));
        } else {
          RawFields.putBits(value, offsets[i], widths[i], in.readBits());
        }
      }
      return value;
    }
  }

  /** A record, which is made by its canonical constructor. */
  final class OfRecord implements Shape {
    private final List<Field> fields = new ArrayList<>();
    private final Constructor<?> constructor;

    OfRecord(Class<?> type) throws ReflectiveOperationException {
      for (RecordComponent component : type.getRecordComponents()) {
        fields.add(type.getDeclaredField(component.getName()));
      }
      constructor =
          type.getDeclaredConstructor(fields.stream().map(Field::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      fields.forEach(field -> field.setAccessible(true));
    }

    @Override
    public List<Field> fields() {
      return fields;
    }

    @Override
    public void write(Object value, Out out) throws IllegalAccessException {
      for (int i = 0; i < fields.size(); i++) {
        out.writeValue(fields.get(i).get(value));
      }
    }

    @Override
    public Object read(In in) throws ReflectiveOperationException {
      @Nullable Object[] components = new Object[fields.size()];
      for (int i = 0; i < components.length; i++) {
        components[i] = in.readValue();
      }
      return constructor.newInstance(components);
    }
  }
}
