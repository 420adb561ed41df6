package io.spindle.codec;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.Tuple5;

/** Hash codes that agree between JVMs. */
public final class KeyHashes {
  private KeyHashes() {}

  /** The key's hash code, except that enums, alone or in tuples, hash as their names do. */
  public static int portable(@Nullable Object key) {
    if (key instanceof String || key instanceof Number) {
      return key.hashCode();
    }
    return Objects.hashCode(withEnumNames(key));
  }

  private static @Nullable Object withEnumNames(@Nullable Object key) {
    if (key == null || key instanceof String || key instanceof Number) {
      return key;
    }
    Class<?> type = key.getClass();
    if (type == Tuple2.class) {
      Tuple2<?, ?> t = (Tuple2<?, ?>) key;
      return new Tuple2<>(withEnumNames(t._1()), withEnumNames(t._2()));
    } else if (key instanceof Enum<?> constant) {
      return constant.name();
    } else if (type == Tuple3.class) {
      Tuple3<?, ?, ?> t = (Tuple3<?, ?, ?>) key;
      return new Tuple3<>(withEnumNames(t._1()), withEnumNames(t._2()), withEnumNames(t._3()));
    } else if (type == Tuple4.class) {
      Tuple4<?, ?, ?, ?> t = (Tuple4<?, ?, ?, ?>) key;
      return new Tuple4<>(
          withEnumNames(t._1()),
          withEnumNames(t._2()),
          withEnumNames(t._3()),
          withEnumNames(t._4()));
    } else if (type == Tuple5.class) {
      Tuple5<?, ?, ?, ?, ?> t = (Tuple5<?, ?, ?, ?, ?>) key;
      return new Tuple5<>(
          withEnumNames(t._1()),
          withEnumNames(t._2()),
          withEnumNames(t._3()),
          withEnumNames(t._4()),
          withEnumNames(t._5()));
    }
    requireNotArray(key);
    return key;
  }

  /** Refuses an array as a key: arrays with equal contents are never equal. */
  public static void requireNotArray(Object key) {
    if (key.getClass().isArray()) {
      throw new SpindleException(
          ErrorCode.UNSTABLE_KEY,
          "An array (%s) cannot be a key, because arrays are compared by identity. Use a List, a String or a tuple."
              .formatted(key.getClass().getSimpleName()));
    }
  }
}
