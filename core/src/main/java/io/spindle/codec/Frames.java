package io.spindle.codec;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stream of frames: ranges of bytes that each hold whole records. */
@FunctionalInterface
public interface Frames {
  /** The next frame, or null at the end. Its bytes never change, so the caller may keep them. */
  @Nullable ByteReader next();

  /** These frames, with {@code action} run whenever there turns out to be no next one. */
  default Frames atEnd(Runnable action) {
    return () -> {
      ByteReader frame = next();
      if (frame == null) {
        action.run();
      }
      return frame;
    };
  }

  static Frames of(List<byte[]> chunks) {
    Iterator<byte[]> remaining = chunks.iterator();
    return () -> remaining.hasNext() ? new ByteReader(remaining.next()) : null;
  }

  /** The streams one after another. Each is let go of as soon as it ends. */
  static Frames concat(List<Frames> streams) {
    Deque<Frames> remaining = new ArrayDeque<>(streams);
    return () -> {
      for (; !remaining.isEmpty(); remaining.remove()) {
        ByteReader frame = remaining.element().next();
        if (frame != null) {
          return frame;
        }
      }
      return null;
    };
  }
}
