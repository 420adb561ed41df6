package io.spindle.sql.support;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The list operations that planning is made of. Streams cost too much before they are compiled. */
public final class Lists {
  private Lists() {}

  public static <A, B> List<B> map(Collection<A> items, Function<? super A, ? extends B> change) {
    List<B> changed = new ArrayList<>(items.size());
    for (A item : items) {
      changed.add(change.apply(item));
    }
    return changed;
  }

  public static <A> List<A> filter(Collection<A> items, Predicate<? super A> test) {
    List<A> kept = new ArrayList<>();
    for (A item : items) {
      if (test.test(item)) {
        kept.add(item);
      }
    }
    return kept;
  }

  public static <A> boolean any(Collection<A> items, Predicate<? super A> test) {
    for (A item : items) {
      if (test.test(item)) {
        return true;
      }
    }
    return false;
  }

  public static <A> boolean all(Collection<A> items, Predicate<? super A> test) {
    return !any(items, test.negate());
  }

  public static <A> List<A> concat(Collection<? extends A> first, Collection<? extends A> second) {
    List<A> both = new ArrayList<>(first.size() + second.size());
    both.addAll(first);
    both.addAll(second);
    return both;
  }

  /** Pairs keys with values by position. */
  public static <K, V> Map<K, V> zip(List<? extends K> keys, List<? extends V> values) {
    Map<K, V> pairs = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      pairs.put(keys.get(i), values.get(i));
    }
    return pairs;
  }
}
