package io.spindle.shuffle.server;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.shuffle.protocol.BlockProtocol;
import org.jspecify.annotations.Nullable;

/** The slices of one request, decoded only as they are answered. Used by one thread at a time. */
final class Request {
  private final ByteBuf encoded;
  private @Nullable BlockSlice previous;

  /** Copies the frame to the heap, so that a dropped request needs no release. */
  Request(ByteBuf frame) {
    this.encoded = Unpooled.wrappedBuffer(ByteBufUtil.getBytes(frame));
  }

  boolean hasNext() {
    return encoded.isReadable();
  }

  BlockSlice next() {
    BlockSlice slice = BlockProtocol.readSlice(encoded, previous);
    previous = slice;
    return slice;
  }
}
