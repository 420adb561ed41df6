package io.spindle.rpc;

/** The sending half of a connection. Thread-safe, and never blocks. */
public interface Connection<Out> {
  /**
   * Queues a message behind those sent before it; drops it if the connection is closed. Large byte
   * arrays in the message are not copied, so they must not be changed afterwards.
   */
  void send(Out message);

  /**
   * Delivers what was sent and then closes. A process that is about to exit should wait for {@link
   * Receiver#onClosed}.
   */
  void close();
}
