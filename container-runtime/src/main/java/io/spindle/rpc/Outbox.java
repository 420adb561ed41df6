package io.spindle.rpc;

import io.netty.buffer.ByteBuf;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Messages that wait on the heap for room in the socket. Any thread adds; the I/O thread packs many
 * small messages into a buffer, and cuts a large one over many.
 */
final class Outbox {
  private final Queue<Queue<ByteBuffer>> messages = new ConcurrentLinkedQueue<>();
  private volatile boolean sealed;

  /** Adds an encoded message, unless the outbox is sealed. */
  synchronized void add(Queue<ByteBuffer> message) {
    if (!sealed) {
      messages.add(message);
    }
  }

  synchronized void seal() {
    sealed = true;
  }

  boolean isEmpty() {
    return messages.isEmpty();
  }

  /** Whether the last message there will ever be has been taken. */
  boolean isFinished() {
    return sealed && messages.isEmpty();
  }

  void discard() {
    seal();
    messages.clear();
  }

  /** Moves the next frames into {@code out}, as far as its capacity allows. */
  ByteBuf fill(ByteBuf out) {
    Queue<ByteBuffer> message;
    while (out.writableBytes() > WireFrames.HEADER_BYTES && (message = messages.peek()) != null) {
      ByteBuffer chunk = message.element();
      int count = Math.min(chunk.remaining(), out.writableBytes() - WireFrames.HEADER_BYTES);
      count = Math.min(count, WireFrames.MAX_PAYLOAD_BYTES);
      if (count == chunk.remaining()) {
        message.remove();
      }
      WireFrames.writeHeader(out, message.isEmpty() ? WireFrames.LAST : WireFrames.MORE, count)
          .writeBytes(chunk.slice(chunk.position(), count));
      chunk.position(chunk.position() + count);
      if (message.isEmpty()) {
        messages.remove();
      }
    }
    return out;
  }
}
