package io.spindle.spill;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stream of bytes, cut anywhere. */
@FunctionalInterface
public interface Chunks {
  /** The next bytes, which nobody will change, or null at the end. */
  byte @Nullable [] next() throws IOException;

  /** Reads {@code source} to its end; the caller closes it. */
  static Chunks of(InputStream source) {
    return () -> {
      byte[] chunk = new byte[4 * FrameWriter.FRAME_SIZE];
      int length = source.readNBytes(chunk, 0, chunk.length);
      return length == chunk.length ? chunk : length == 0 ? null : Arrays.copyOf(chunk, length);
    };
  }
}
