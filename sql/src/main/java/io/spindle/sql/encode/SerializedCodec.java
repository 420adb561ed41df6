package io.spindle.sql.encode;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import com.esotericsoftware.kryo.util.Pool;
import io.spindle.codec.JavaSerialization;
import io.spindle.sql.type.Types;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * Any object, as bytes in one column. The column may be written to a file, so the bytes name their
 * classes: the engine's own codecs number them anew in each application.
 */
public final class SerializedCodec<T> extends Codec<T> {
  private final Class<T> javaType;
  private final boolean usesKryo;
  private transient volatile @Nullable Pool<Kryo> kryos;

  public SerializedCodec(Class<T> javaType, boolean usesKryo) {
    super(javaType, Types.BINARY);
    this.javaType = javaType;
    this.usesKryo = usesKryo;
  }

  private <R> R withKryo(Function<Kryo, R> work) {
    Pool<Kryo> pool = kryos;
    if (pool == null) {
      pool =
          new Pool<>(true, false) {
            @Override
            protected Kryo create() {
              Kryo kryo = new Kryo();
              kryo.setRegistrationRequired(false);
              kryo.setReferences(true);
              kryo.setClassLoader(Thread.currentThread().getContextClassLoader());
              kryo.setInstantiatorStrategy(
                  new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
              return kryo;
            }
          };
      kryos = pool;
    }
    Kryo kryo = pool.obtain();
    R result = work.apply(kryo);
    pool.free(kryo);
    return result;
  }

  @Override
  Object encode(T object) {
    return !usesKryo
        ? JavaSerialization.toBytes(object)
        : withKryo(
            kryo -> {
              Output bytes = new Output(256, -1);
              kryo.writeClassAndObject(bytes, object);
              return bytes.toBytes();
            });
  }

  @Override
  T decode(Object value) {
    return javaType.cast(
        requireNonNull(
            usesKryo
                ? withKryo(kryo -> kryo.readClassAndObject(new Input((byte[]) value)))
                : JavaSerialization.fromBytes(
                    (byte[]) value, Thread.currentThread().getContextClassLoader())));
  }
}
