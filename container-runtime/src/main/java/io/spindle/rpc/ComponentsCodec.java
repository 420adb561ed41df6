package io.spindle.rpc;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Writes a record's components in order, and reads them back through its canonical constructor. */
final class ComponentsCodec implements ValueCodec {
  private final Class<?> type;
  private final RecordComponent[] components;
  private final Constructor<?> constructor;
  private final Method[] accessors;
  private final ValueCodec[] codecs;

  ComponentsCodec(Class<?> type) {
    this.type = type;
    components = type.getRecordComponents();
    accessors = new Method[components.length];
    codecs = new ValueCodec[components.length];
    Class<?>[] parameters = new Class<?>[components.length];
    for (int i = 0; i < components.length; i++) {
      parameters[i] = components[i].getType();
      accessors[i] = components[i].getAccessor();
      accessors[i].setAccessible(true);
    }
    try {
      constructor = type.getDeclaredConstructor(parameters);
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type.getName() + " has no canonical constructor", e);
    }
    constructor.setAccessible(true);
  }

  /** A step of its own, because the components may lead back to this codec. */
  void resolveComponents(CodecBuilder builder) {
    for (int i = 0; i < components.length; i++) {
      codecs[i] =
          builder.codecFor(
              components[i].getGenericType(), type.getName() + "." + components[i].getName());
    }
  }

  @Override
  public void write(MessageOutput out, @Nullable Object value) {
    try {
      for (int i = 0; i < codecs.length; i++) {
        codecs[i].write(out, accessors[i].invoke(value));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("Cannot read a component of " + type.getName(), e);
    }
  }

  @Override
  public Object read(MessageInput in) {
    @Nullable Object[] arguments = new Object[codecs.length];
    for (int i = 0; i < codecs.length; i++) {
      arguments[i] = codecs[i].read(in);
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          type.getName() + " rejected the values received: " + e.getCause(), e);
    }
  }
}
