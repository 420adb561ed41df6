package io.spindle.shared;

import io.spindle.heap.Unreachable;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The shared variables that this JVM made, by number, for as long as the program can reach them.
 *
 * <p>It is static because a copy that deserialization makes has no other way to find its original.
 * Numbers are never reused, so a variable of a stopped application is not taken for a new one.
 */
final class Originals {
  private static final AtomicLong IDS = new AtomicLong();
  private static final Map<Long, WeakReference<Object>> BY_ID = new ConcurrentHashMap<>();

  private Originals() {}

  static long nextId() {
    return IDS.getAndIncrement();
  }

  static void add(long id, Object original) {
    BY_ID.put(id, new WeakReference<>(original));
    Unreachable.whenCollected(original, () -> BY_ID.remove(id));
  }

  static @Nullable Object find(long id) {
    WeakReference<Object> reference = BY_ID.get(id);
    return reference == null ? null : reference.get();
  }
}
