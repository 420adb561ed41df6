package io.spindle.codec;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stream of frames: ranges of bytes that each hold whole records. */
@FunctionalInterface
public interface Frames {
  /** The next frame, or null at the end. Its bytes never change, so the caller may keep them. */
  @Nullable ByteReader next();

  static Frames of(List<byte[]> chunks) {
    Iterator<byte[]> remaining = chunks.iterator();
    return () -> remaining.hasNext() ? new ByteReader(remaining.next()) : null;
  }

  /** This stream and then {@code rest}. */
  default Frames then(Frames rest) {
    return () -> {
      ByteReader frame = next();
      return frame != null ? frame : rest.next();
    };
  }
}
