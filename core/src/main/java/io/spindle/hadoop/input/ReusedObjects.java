package io.spindle.hadoop.input;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Gives each record objects of its own where a reader reuses ones that are no Writables: Avro's,
 * and any that are Serializable. The first two records show whether it does.
 */
final class ReusedObjects<K, V> implements Input.Reader<Tuple2<K, V>> {
  private static final String AVRO_WRAPPERS = "org.apache.avro.mapred.Avro(Key|Value|Wrapper)";

  private final Input.Reader<Tuple2<K, V>> reader;
  private final Writables writables;
  private final RecordCodec codec;
  private final ByteWriter bytes = new ByteWriter(64);
  private boolean started;
  private boolean readAhead;
  private @Nullable Tuple2<K, V> second;
  private @Nullable UnaryOperator<Object> keyCopier;
  private @Nullable UnaryOperator<Object> valueCopier;

  ReusedObjects(Input.Reader<Tuple2<K, V>> reader, Writables writables, RecordCodec codec) {
    this.writables = writables;
    this.reader = reader;
    this.codec = codec;
  }

  @Override
  public @Nullable Tuple2<K, V> read() throws IOException, InterruptedException {
    if (readAhead) {
      readAhead = false;
      return copy(second);
    }
    Tuple2<K, V> pair = reader.read();
    if (started || pair == null) {
      return copy(pair);
    }
    started = true;
    return decide(pair);
  }

  private @Nullable Tuple2<K, V> decide(Tuple2<K, V> first)
      throws IOException, InterruptedException {
    Tuple2<K, V> saved;
    try {
      keyCopier = copierOf(first._1());
      valueCopier = copierOf(first._2());
      saved = requireNonNull(copy(first));
    } catch (Exception e) {
      keyCopier = null;
      valueCopier = null;
      return first; // Reading ahead might overwrite it.
    }
    if (keyCopier == null && valueCopier == null) {
      return first;
    }
    second = reader.read();
    readAhead = true;
    keyCopier = second != null && second._1() == first._1() ? keyCopier : null;
    valueCopier = second != null && second._2() == first._2() ? valueCopier : null;
    return new Tuple2<>(
        keyCopier == null ? first._1() : saved._1(), valueCopier == null ? first._2() : saved._2());
  }

  private @Nullable Tuple2<K, V> copy(@Nullable Tuple2<K, V> pair) {
    return pair == null || (keyCopier == null && valueCopier == null)
        ? pair
        : new Tuple2<>(copy(pair._1(), keyCopier), copy(pair._2(), valueCopier));
  }

  private static <T> T copy(T value, @Nullable UnaryOperator<Object> copier) {
    return value == null || copier == null ? value : Unchecked.cast(copier.apply(value));
  }

  /** Null if such a value is copied already. Throws if it cannot be. */
  private @Nullable UnaryOperator<Object> copierOf(@Nullable Object value) throws Exception {
    if (value == null || writables.copies(value)) {
      return null;
    }
    if (value.getClass().getName().matches(AVRO_WRAPPERS)) {
      return avroCopier(value.getClass());
    }
    if (!(value instanceof Serializable)) {
      throw new NotSerializableException(value.getClass().getName());
    }
    return original -> {
      bytes.position(0);
      codec.write(original, bytes);
      return requireNonNull(codec.read(new ByteReader(bytes.toByteArray())));
    };
  }

  /** By reflection, since Avro is the program's own library. */
  private static UnaryOperator<Object> avroCopier(Class<?> wrapper)
      throws ReflectiveOperationException {
    ClassLoader loader = wrapper.getClassLoader();
    Class<?> specific = loader.loadClass("org.apache.avro.specific.SpecificRecord");
    Class<?> generic = loader.loadClass("org.apache.avro.generic.GenericData");
    Object genericModel = generic.getMethod("get").invoke(null);
    Object specificModel =
        loader
            .loadClass("org.apache.avro.specific.SpecificData")
            .getConstructor(ClassLoader.class)
            .newInstance(Thread.currentThread().getContextClassLoader());
    Method schemaOf =
        loader.loadClass("org.apache.avro.generic.GenericContainer").getMethod("getSchema");
    Method deepCopy = generic.getMethod("deepCopy", schemaOf.getReturnType(), Object.class);
    Method datumOf = wrapper.getMethod("datum");
    Constructor<?> wrap = wrapper.getConstructor(Object.class);
    return original -> {
      try {
        Object datum = datumOf.invoke(original);
        return wrap.newInstance(
            deepCopy.invoke(
                specific.isInstance(datum) ? specificModel : genericModel,
                schemaOf.invoke(datum),
                datum));
      } catch (ReflectiveOperationException e) {
        throw Unchecked.rethrow(e);
      }
    };
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
