package io.spindle.rpc;

import org.jspecify.annotations.Nullable;

/** The receiving half of a connection. Called in order on an I/O thread, so it must not block. */
public interface Receiver<In> {
  /** An exception closes the connection, and comes back as the cause. */
  void onMessage(In message);

  /**
   * The last call, made exactly once. The cause is null if either end closed on purpose and all
   * that the peer sent has arrived.
   */
  void onClosed(@Nullable Throwable cause);
}
