package io.spindle.shuffle.client;

import io.spindle.shuffle.file.BlockSlice;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fetch failed for good. The message names the server and the cause. */
public final class BlockFetchException extends IOException {
  /** Tells what is lost: one file, or everything on the server. */
  public enum Reason {
    /** The server answered that a file is missing, truncated or damaged. */
    UNREADABLE_BLOCK,
    /** The server does not know the application, its secret or the protocol version. */
    REFUSED,
    /** The server could not be reached, or stopped answering, on every attempt. */
    UNREACHABLE
  }

  private final Reason reason;
  private final transient @Nullable BlockSlice slice;

  BlockFetchException(
      Reason reason, String message, @Nullable BlockSlice slice, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
    this.slice = slice;
  }

  public Reason reason() {
    return reason;
  }

  /** Returns the slice that could not be read; null unless that is the reason. */
  public @Nullable BlockSlice slice() {
    return slice;
  }
}
