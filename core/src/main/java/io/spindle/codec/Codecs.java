package io.spindle.codec;

import io.spindle.codec.object.ClassPolicy;
import io.spindle.codec.object.UserObjectCodec;
import io.spindle.conf.Settings;
import io.spindle.error.Unchecked;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the codecs of one process share: settings and the application's classes. Thread-safe. */
public final class Codecs {
  private final Settings settings;
  private final ClassPolicy policy;
  private final ClassLoader classLoader;
  private final ClassNumbers classNumbers;
  private final InternedValues interned;
  private final Map<Class<?>, Integer> numbers = new ConcurrentHashMap<>();
  private final Map<Integer, Class<?>> classes = new ConcurrentHashMap<>();
  private final Map<Integer, Object[]> enumConstants = new ConcurrentHashMap<>();

  public Codecs(Settings settings, ClassLoader classLoader, ClassNumbers classNumbers) {
    this.settings = settings;
    this.policy = new ClassPolicy(settings);
    this.classLoader = classLoader;
    this.classNumbers = classNumbers;
    this.interned = new InternedValues(classNumbers, classLoader);
  }

  /** A codec for one thread. Keep it: it warms up on the first object that has no tag. */
  public RecordCodec newCodec() {
    return new RecordCodec(this);
  }

  public Settings settings() {
    return settings;
  }

  public ClassLoader classLoader() {
    return classLoader;
  }

  public InternedValues interned() {
    return interned;
  }

  public int numberOf(Class<?> type) {
    Integer number = numbers.get(type);
    if (number == null) {
      number = classNumbers.numberOf(type.descriptorString());
      numbers.put(type, number);
    }
    return number;
  }

  public Class<?> classOf(int number) {
    Class<?> type = classes.get(number);
    if (type == null) {
      // Unlike Class.forName, this knows the primitive types.
      type =
          MethodType.fromMethodDescriptorString("()" + classNumbers.nameOf(number), classLoader)
              .returnType();
      classes.put(number, type);
    }
    return type;
  }

  /** Writes one value of any size, and closes {@code target}. */
  public void writeStream(@Nullable Object value, OutputStream target) {
    try (target) {
      for (byte[] piece : newObjectCodec(newCodec()).toPieces(value)) {
        target.write(piece);
      }
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Reads what {@link #writeStream} wrote, and closes {@code source}. */
  public @Nullable Object readStream(InputStream source) {
    try (source) {
      return newObjectCodec(newCodec()).fromPieces(source);
    } catch (IOException | ClassNotFoundException e) {
      throw Unchecked.rethrow(e);
    }
  }

  Object enumConstant(int classNumber, int ordinal) {
    Object[] constants = enumConstants.get(classNumber);
    if (constants == null) {
      constants = classOf(classNumber).getEnumConstants();
      enumConstants.put(classNumber, constants);
    }
    return constants[ordinal];
  }

  UserObjectCodec newObjectCodec(RecordCodec values) {
    return new UserObjectCodec(this, policy, values);
  }
}
