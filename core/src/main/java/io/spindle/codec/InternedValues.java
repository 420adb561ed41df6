package io.spindle.codec;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The numbers of {@link Interned} values, whose names are their serialized forms. Thread-safe. */
public final class InternedValues {
  /** No name of a class starts with this. */
  static final String PREFIX = "=";

  /** Checkpoint files hold names of up to 64 KiB. */
  private static final int LONGEST_NAME = 65_000;

  private final ClassNumbers names;
  private final ClassLoader classLoader;
  private final Map<Object, Integer> numbers = new ConcurrentHashMap<>();
  private final Map<Integer, Object> values = new ConcurrentHashMap<>();

  InternedValues(ClassNumbers names, ClassLoader classLoader) {
    this.names = names;
    this.classLoader = classLoader;
  }

  /** Negative if the value has to be written out. Either answer holds for the whole application. */
  public int numberOf(Object value) {
    Integer known = numbers.get(value);
    if (known != null) {
      return known;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    JavaSerialization.write(value, new DeflaterOutputStream(bytes));
    String name = PREFIX + Base64.getEncoder().encodeToString(bytes.toByteArray());
    int number = name.length() > LONGEST_NAME ? -1 : names.numberOf(name);
    if (number >= 0) {
      numbers.put(value, number);
    }
    return number;
  }

  public Object valueOf(int number) {
    Object value = values.get(number);
    if (value == null) {
      byte[] bytes = Base64.getDecoder().decode(names.nameOf(number).substring(PREFIX.length()));
      value =
          requireNonNull(
              JavaSerialization.read(
                  new InflaterInputStream(new ByteArrayInputStream(bytes)), classLoader));
      values.put(number, value);
    }
    return value;
  }
}
