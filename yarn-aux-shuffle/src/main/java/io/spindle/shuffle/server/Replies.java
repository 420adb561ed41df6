package io.spindle.shuffle.server;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.handler.stream.ChunkedWriteHandler;
import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.shuffle.file.OpenSlice;
import io.spindle.shuffle.protocol.BlockProtocol;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * A batch of replies: small slices copied into one buffer, then at most one slice that the kernel
 * sends straight from its file.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
final class Replies {
  /**
   * How many full-size buffers a server has. Once stalled clients hold them all, the others get
   * minimal ones: more slices are then sent from their files, and nobody waits.
   */
  static final int SHARED_BUFFERS = 64;

  private static final int FULL_BUFFER_BYTES = 256 * 1024;
  private static final int MINIMAL_BUFFER_BYTES = 4 * 1024;
  private static final int MAX_COPIED_SLICE_BYTES = 64 * 1024;

  private final ByteBuf buffer;
  private final @Nullable Semaphore lender;
  private final Runnable onProgress;
  private @Nullable OpenSlice last;
  private int served;
  private int failed;
  private long bytes;

  private Replies(ByteBufAllocator allocator, Semaphore sharedBuffers, Runnable onProgress) {
    this.onProgress = onProgress;
    this.lender = sharedBuffers.tryAcquire() ? sharedBuffers : null;
    try {
      this.buffer =
          allocator.directBuffer(lender == null ? MINIMAL_BUFFER_BYTES : FULL_BUFFER_BYTES);
    } catch (OutOfMemoryError e) {
      repay();
      throw e;
    }
  }

  /** Answers as much of a request as fits. {@code onProgress} runs as a large slice goes out. */
  static Replies read(
      Request request,
      BlockFiles files,
      ByteBufAllocator allocator,
      Semaphore sharedBuffers,
      Runnable onProgress) {
    Replies replies = new Replies(allocator, sharedBuffers, onProgress);
    try {
      while (request.hasNext() && replies.hasRoom()) {
        replies.answer(request.next(), files);
      }
      return replies;
    } catch (RuntimeException | OutOfMemoryError e) {
      replies.discard();
      throw e;
    }
  }

  private boolean hasRoom() {
    return last == null
        && buffer.writableBytes() >= Integer.BYTES + BlockProtocol.MAX_FAILURE_BYTES;
  }

  private void answer(BlockSlice slice, BlockFiles files) {
    try {
      int length = files.use(slice, this::append);
      served++;
      bytes += length;
    } catch (IOException e) {
      failed++;
      // The JDK's own file exceptions give the path alone; the cause is in their type.
      BlockProtocol.writeFailure(
          buffer,
          e instanceof FileSystemException || e.getMessage() == null
              ? e.toString()
              : e.getMessage());
    }
  }

  /** Returns the slice's length. Leaves the batch as it was if the slice cannot be read. */
  private int append(OpenSlice slice) throws IOException {
    int length = slice.length();
    if (length <= Math.min(MAX_COPIED_SLICE_BYTES, buffer.writableBytes() - Integer.BYTES)) {
      int start = buffer.writerIndex() + Integer.BYTES;
      try (OpenSlice source = slice) {
        source.readInto(buffer.internalNioBuffer(start, length), 0);
      }
      buffer.writeInt(length).writerIndex(start + length);
      return length;
    }
    try {
      slice.checkComplete();
    } catch (IOException e) {
      slice.close();
      throw e;
    }
    last = slice;
    buffer.writeInt(length);
    return length;
  }

  void countIn(Traffic traffic) {
    traffic.add(Traffic.Count.SLICES_SERVED, served);
    traffic.add(Traffic.Count.BYTES_SERVED, bytes);
    traffic.add(Traffic.Count.SLICES_FAILED, failed);
  }

  /** Hands the batch to Netty, which releases it whether or not the write succeeds. */
  ChannelFuture sendTo(Channel channel) {
    ChannelFuture sent = channel.write(buffer).addListener(written -> repay());
    if (last != null) {
      boolean encrypted = channel.pipeline().get(ChunkedWriteHandler.class) != null;
      sent =
          channel.write(
              encrypted ? new SliceChunks(last, onProgress) : new SliceRegion(last, onProgress));
    }
    channel.flush();
    return sent;
  }

  void discard() {
    buffer.release();
    repay();
    if (last != null) {
      last.close();
    }
  }

  private void repay() {
    if (lender != null) {
      lender.release();
    }
  }
}
