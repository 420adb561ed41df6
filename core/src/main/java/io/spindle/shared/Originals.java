package io.spindle.shared;

import java.lang.ref.Cleaner;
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
  private static final Cleaner CLEANER = Cleaner.create();

  private Originals() {}

  static long nextId() {
    return IDS.getAndIncrement();
  }

  /** {@code onUnreachable} must not refer to {@code original}. */
  static void add(long id, Object original, Runnable onUnreachable) {
    BY_ID.put(id, new WeakReference<>(original));
    CLEANER.register(
        original,
        () -> {
          BY_ID.remove(id);
          onUnreachable.run();
        });
  }

  static @Nullable Object find(long id) {
    WeakReference<Object> reference = BY_ID.get(id);
    return reference == null ? null : reference.get();
  }
}
