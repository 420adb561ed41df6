package io.spindle.rpc;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Queue;

/**
 * A compact binary encoding of the records under a sealed interface. Thread-safe.
 *
 * <p>A component may be a primitive or its box, {@code String}, {@code byte[]}, {@code int[]},
 * {@code long[]}, an enum, a record, a sealed interface, or a {@code List}, {@code Set} or {@code
 * Map} of those; any reference may be null. Only classes reachable from the root are ever
 * instantiated. The encoding carries no names, so both ends must run the same classes.
 */
public final class MessageCodec<M> {
  private final Class<M> root;
  private final ValueCodec codec;

  private MessageCodec(Class<M> root, ValueCodec codec) {
    this.root = root;
    this.codec = codec;
  }

  /**
   * Builds the codec of a type and all that it can hold.
   *
   * @throws IllegalArgumentException naming the component, if one has an unsupported type
   */
  public static <M> MessageCodec<M> of(Class<M> sealedRoot) {
    return new MessageCodec<>(
        sealedRoot, new CodecBuilder().codecFor(sealedRoot, "The message type"));
  }

  /**
   * Returns the encoding in chunks, which together may exceed 2 GB. Large arrays are not copied.
   */
  public Queue<ByteBuffer> encode(M message) {
    MessageOutput out = new MessageOutput();
    codec.write(out, requireNonNull(message, "message"));
    return out.finish();
  }

  /**
   * Decodes one message, however it is cut into chunks. Each chunk leaves the queue as it is read,
   * so a large message is never held twice.
   *
   * @throws IllegalArgumentException if the chunks are not exactly one message
   */
  public M decode(Queue<ByteBuffer> chunks) {
    MessageInput in = new MessageInput(chunks);
    Object message = codec.read(in);
    if (message == null || in.remaining() > 0) {
      throw MessageInput.malformed("it is not exactly one " + root.getName());
    }
    return root.cast(message);
  }
}
