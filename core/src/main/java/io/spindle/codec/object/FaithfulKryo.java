package io.spindle.codec.object;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.SerializerFactory;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.ClosureSerializer;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import io.spindle.codec.Codecs;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.lang.reflect.InvocationHandler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.serializer.KryoRegistrator;
import org.jspecify.annotations.Nullable;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * Kryo with the serializers that the {@link ClassPolicy} picks, and the application's class
 * numbers.
 */
@SuppressWarnings("rawtypes") // Kryo's signatures.
final class FaithfulKryo extends Kryo {
  private final ClassPolicy policy;
  private final Serializer<?> embedded;
  private final Interning interning;

  /** Types for which the program gave a default serializer. Null while Kryo adds its own. */
  private final @Nullable List<Class<?>> customized;

  private final Map<Class<?>, Boolean> insisted = new HashMap<>();
  private boolean registrationRequired;

  FaithfulKryo(Codecs codecs, ClassPolicy policy, References references) {
    super(new NumberedClasses(codecs), references);
    this.policy = policy;
    this.embedded = new OwnSerializers.Embedded(new CompactJava(codecs), references);
    this.interning = new Interning(codecs.interned());
    this.customized = new ArrayList<>();
    setRegistrationRequired(false);
    setOptimizedGenerics(false);
    setClassLoader(codecs.classLoader());
    setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
    register(ClosureSerializer.Closure.class, embedded);
    register(InvocationHandler.class, embedded);
    if (policy.usesKryo()) {
      registerUsersClasses(codecs.settings());
    }
  }

  private void registerUsersClasses(Settings settings) {
    try {
      for (String name : settings.get(SerializerSettings.CLASSES)) {
        // Spark makes programs list its internal classes, which no record here is made of.
        if (!name.matches("(\\[+L)?(org\\.apache\\.spark|scala)\\..*")) {
          register(Class.forName(name, false, getClassLoader()));
        }
      }
      for (String name : settings.get(SerializerSettings.REGISTRATORS)) {
        Class.forName(name, true, getClassLoader())
            .asSubclass(KryoRegistrator.class)
            .getConstructor()
            .newInstance()
            .registerClasses(this);
      }
    } catch (ReflectiveOperationException | ClassCastException e) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "Cannot register classes with Kryo (%s). Check %s and %s."
              .formatted(
                  e, SerializerSettings.CLASSES.key(), SerializerSettings.REGISTRATORS.key()),
          e);
    }
    registrationRequired =
        isRegistrationRequired() || settings.get(SerializerSettings.REGISTRATION_REQUIRED);
    setRegistrationRequired(false);
  }

  @Override
  public void addDefaultSerializer(Class type, SerializerFactory factory) {
    noteCustomized(type);
    super.addDefaultSerializer(type, factory);
  }

  @Override
  public void addDefaultSerializer(Class type, Serializer serializer) {
    noteCustomized(type);
    super.addDefaultSerializer(type, serializer);
  }

  @Override
  public void addDefaultSerializer(Class type, Class<? extends Serializer> serializer) {
    noteCustomized(type);
    super.addDefaultSerializer(type, serializer);
  }

  private void noteCustomized(Class<?> type) {
    if (customized != null) {
      customized.add(type);
    }
  }

  @Override
  public Serializer getDefaultSerializer(Class rawType) {
    Class<?> type = rawType;
    if (registrationRequired && ClassPolicy.isUsers(type)) {
      throw new SpindleException(
          ErrorCode.NOT_SERIALIZABLE,
          "Class is not registered: %s. Add it to SparkConf.registerKryoClasses, or turn off %s."
              .formatted(type.getTypeName(), SerializerSettings.REGISTRATION_REQUIRED.key()));
    }
    if (type.isArray()
        || type.isEnum()
        || isCustomized(type)
        || JdkSerializers.isStockFaithful(type)) {
      return super.getDefaultSerializer(type);
    }
    Serializer<?> replacement = JdkSerializers.replacementFor(type);
    if (replacement != null) {
      return replacement;
    }
    ClassPolicy.Treatment treatment = policy.treatmentOf(type);
    return switch (treatment.way()) {
      case FLAT, FIELDS ->
          new OwnSerializers.ByFields(requireNonNull(treatment.shape()), interning);
      case WRITABLE -> new OwnSerializers.AsWritable(type);
      case JAVA -> embedded;
      case REFUSED -> new OwnSerializers.Refusing();
    };
  }

  /** Whether the program chose Kryo, and would see it if Java serialization took this class. */
  boolean insistsOn(Class<?> type) {
    return policy.usesKryo() && insisted.computeIfAbsent(type, this::differsInJava);
  }

  private boolean differsInJava(Class<?> type) {
    Registration registered = getClassResolver().getRegistration(type);
    boolean hasOwnSerializer =
        registered != null
            && ClassPolicy.isUsers(type)
            && !type.isArray()
            && !Enum.class.isAssignableFrom(type)
            && !(registered.getSerializer() instanceof OwnSerializers.Throwing);
    return hasOwnSerializer || isCustomized(type) || policy.hasFieldsThatJavaSkips(type);
  }

  private boolean isCustomized(Class<?> type) {
    return policy.usesKryo()
        && (KryoSerializable.class.isAssignableFrom(type)
            || type.isAnnotationPresent(DefaultSerializer.class)
            || requireNonNull(customized).stream().anyMatch(base -> base.isAssignableFrom(type)));
  }

  /** Writes a class as its number plus one, whatever id Kryo registered it under. */
  private static final class NumberedClasses extends DefaultClassResolver {
    private final Codecs codecs;
    private final List<@Nullable Registration> byNumber = new ArrayList<>();

    NumberedClasses(Codecs codecs) {
      this.codecs = codecs;
    }

    @Override
    public @Nullable Registration writeClass(Output output, @Nullable Class type) {
      if (type == null) {
        output.writeVarInt(0, true);
        return null;
      }
      Registration registration = kryo.getRegistration(type);
      output.writeVarInt(
          1 + codecs.numberOf(registration.getType().isPrimitive() ? type : registration.getType()),
          true);
      return registration;
    }

    @Override
    public @Nullable Registration readClass(Input input) {
      int number = input.readVarInt(true) - 1;
      if (number < 0) {
        return null;
      }
      while (byNumber.size() <= number) {
        byNumber.add(null);
      }
      if (byNumber.get(number) == null) {
        byNumber.set(number, kryo.getRegistration(codecs.classOf(number)));
      }
      return byNumber.get(number);
    }
  }
}
