package io.spindle.shuffle.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.handler.codec.DecoderException;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.shuffle.protocol.BlockProtocol;
import io.spindle.shuffle.protocol.SilenceTimer;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One authenticated connection: sends requests as the socket has room, and reads their replies. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
final class FetchHandler extends ChannelInboundHandlerAdapter {
  private static final int MAX_READ_BYTES = 256 * 1024;

  private final ServerLink server;
  private final Channel channel;
  private final SilenceTimer silence;

  /** Fetches with slices still to ask for. */
  private final Queue<Fetch> unsent = new ArrayDeque<>();

  /** The fetch that each coming reply belongs to. */
  private final Queue<Fetch> owed = new ArrayDeque<>();

  private int header;
  private int headerBytes;
  private int bodyLength;
  private int bodyBytes;

  /** Null while the reply to a fetch that is over is being skipped. */
  private byte @Nullable [] body;

  private boolean lost;

  FetchHandler(ServerLink server, Channel channel, Duration timeout) {
    this.server = server;
    this.channel = channel;
    this.silence =
        new SilenceTimer(
            channel.eventLoop(),
            timeout,
            () -> {},
            () -> {
              if (!owed.isEmpty()) {
                fail(new SocketTimeoutException("no reply for " + timeout.toMillis() + " ms"));
              }
            });
    channel.config().setRecvByteBufAllocator(new FixedRecvByteBufAllocator(MAX_READ_BYTES));
  }

  void submit(Fetch fetch) {
    fetch.completeIfAnswered();
    if (owed.isEmpty()) {
      silence.reset();
    }
    unsent.add(fetch);
    sendRequests();
  }

  private void sendRequests() {
    while (!unsent.isEmpty() && channel.isWritable()) {
      Fetch fetch = unsent.element();
      if (fetch.hasMoreToRequest()) {
        channel.write(nextRequest(fetch), channel.voidPromise());
      } else {
        unsent.remove();
      }
    }
    channel.flush();
  }

  private ByteBuf nextRequest(Fetch fetch) {
    ByteBuf request = channel.alloc().directBuffer(BlockProtocol.MAX_REQUEST_BYTES).writeInt(0);
    BlockSlice previous = null;
    while (fetch.hasMoreToRequest()
        && request.writerIndex() + BlockProtocol.MAX_SLICE_BYTES
            <= BlockProtocol.MAX_REQUEST_BYTES) {
      BlockSlice slice = fetch.requestNext();
      BlockProtocol.writeSlice(request, slice, previous);
      previous = slice;
      owed.add(fetch);
    }
    return request.setInt(0, request.writerIndex() - Integer.BYTES);
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    if (channel.isWritable()) {
      channel.eventLoop().execute(this::sendRequests); // Not from within the flush that made room.
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) throws IOException {
    ByteBuf in = (ByteBuf) message;
    try {
      silence.reset();
      while (in.isReadable() && !lost) {
        if (headerBytes < Integer.BYTES) {
          header = (header << 8) | in.readUnsignedByte();
          if (++headerBytes < Integer.BYTES) {
            continue;
          }
          beginReply();
        }
        readBody(in);
      }
    } finally {
      in.release();
    }
  }

  private void beginReply() throws IOException {
    Fetch fetch = owed.peek();
    bodyLength = header < 0 ? ~header : header;
    if (fetch == null
        || bodyLength
            > (header < 0 ? BlockProtocol.MAX_FAILURE_BYTES : fetch.awaited().maxLength())) {
      throw new IOException("the server sent " + bodyLength + " bytes that were not asked for");
    }
    bodyBytes = 0;
    body = fetch.isOver() ? null : new byte[bodyLength];
  }

  private void readBody(ByteBuf in) {
    int count = Math.min(in.readableBytes(), bodyLength - bodyBytes);
    if (body == null) {
      in.skipBytes(count);
    } else {
      in.readBytes(body, bodyBytes, count);
    }
    bodyBytes += count;
    if (bodyBytes == bodyLength) {
      endReply();
    }
  }

  private void endReply() {
    Fetch fetch = owed.remove();
    if (header < 0 && body != null) {
      BlockSlice slice = fetch.awaited();
      fetch.result.completeExceptionally(
          new BlockFetchException(
              BlockFetchException.Reason.UNREADABLE_BLOCK,
              "Cannot fetch " + slice + " from " + server + ": " + new String(body, UTF_8),
              slice,
              null));
    }
    fetch.answer(body);
    body = null;
    headerBytes = 0;
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    fail(new EOFException("the server closed the connection"));
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    // Netty wraps the failures of TLS, which are the connection's like any other.
    fail(
        cause instanceof DecoderException && cause.getCause() instanceof IOException
            ? cause.getCause()
            : cause);
  }

  private void fail(Throwable cause) {
    if (lost) {
      return;
    }
    lost = true;
    silence.stop();
    Set<Fetch> interrupted = new LinkedHashSet<>(owed);
    interrupted.addAll(unsent);
    owed.clear();
    unsent.clear();
    server.onLost(interrupted, cause);
    channel.close();
  }
}
