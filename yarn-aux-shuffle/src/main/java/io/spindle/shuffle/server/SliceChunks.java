package io.spindle.shuffle.server;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.stream.ChunkedInput;
import io.spindle.shuffle.file.OpenSlice;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A large slice on a connection with TLS, which must pass through memory a piece at a time. */
final class SliceChunks implements ChunkedInput<ByteBuf> {
  /** The most that one TLS record holds. */
  static final int CHUNK_BYTES = 16 * 1024;

  private final OpenSlice slice;
  private final Runnable onProgress;
  private int sent;
  private boolean closed;

  SliceChunks(OpenSlice slice, Runnable onProgress) {
    this.slice = slice;
    this.onProgress = onProgress;
  }

  @Override
  public @Nullable ByteBuf readChunk(ByteBufAllocator allocator) throws IOException {
    if (isEndOfInput()) {
      return null;
    }
    int length = Math.min(CHUNK_BYTES, slice.length() - sent);
    ByteBuf chunk = allocator.directBuffer(length);
    try {
      slice.readInto(chunk.internalNioBuffer(0, length), sent);
    } catch (IOException | RuntimeException e) {
      chunk.release();
      throw e;
    }
    sent += length;
    onProgress.run();
    return chunk.writerIndex(length);
  }

  @Override
  @Deprecated
  @SuppressWarnings("InlineMeSuggester") // Netty's interface still demands this form.
  public @Nullable ByteBuf readChunk(ChannelHandlerContext context) throws IOException {
    return readChunk(context.alloc());
  }

  @Override
  public boolean isEndOfInput() {
    return sent == slice.length();
  }

  @Override
  public long length() {
    return slice.length();
  }

  @Override
  public long progress() {
    return sent;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      slice.close();
    }
  }
}
