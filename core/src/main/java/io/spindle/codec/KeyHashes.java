package io.spindle.codec;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.runtime.ScalaRunTime$;

/** Hash codes that agree between JVMs. */
public final class KeyHashes {
  private KeyHashes() {}

  /** The key's hash code, except that enums, alone or in tuples, hash as their names do. */
  public static int portable(@Nullable Object key) {
    if (key instanceof String || key instanceof Number) {
      return key.hashCode();
    }
    return Objects.hashCode(key != null && holdsEnum(key) ? withEnumNames(key) : key);
  }

  /** Looks at every element, so that it also finds the arrays. */
  private static boolean holdsEnum(@Nullable Object key) {
    if (key == null || key instanceof String || key instanceof Number) {
      return false;
    } else if (!isTuple(key)) {
      requireNotArray(key);
      return key instanceof Enum;
    }
    Product tuple = (Product) key;
    boolean found = false;
    for (int i = 0; i < tuple.productArity(); i++) {
      found |= holdsEnum(tuple.productElement(i));
    }
    return found;
  }

  private static boolean isTuple(Object key) {
    return Tags.isTuple(key.getClass())
        || (key instanceof Product && key.getClass().getName().startsWith("scala.Tuple"));
  }

  private static Object withEnumNames(Object key) {
    return key instanceof Enum<?> constant ? constant.name() : new Named((Product) key);
  }

  /** Hashes as {@code tuple} would if it held the names of its enums. */
  private record Named(Product tuple) implements Product {
    @Override
    public int productArity() {
      return tuple.productArity();
    }

    @Override
    public String productPrefix() {
      return tuple.productPrefix();
    }

    @Override
    public Object productElement(int index) {
      Object element = tuple.productElement(index);
      return holdsEnum(element) ? withEnumNames(element) : element;
    }

    @Override
    public boolean canEqual(Object other) {
      return other instanceof Named;
    }

    @Override
    public int hashCode() {
      return ScalaRunTime$.MODULE$._hashCode(this);
    }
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
