package io.spindle.rpc;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.SocketChannel;
import io.spindle.shuffle.protocol.SessionKeys;
import io.spindle.shuffle.protocol.SilenceTimer;
import io.spindle.shuffle.protocol.Sockets;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Either end of an authenticated connection.
 *
 * <p>An end that hears nothing sends pings, which the other answers, so the two need not have the
 * same idle timeout. To close, each end sends its last messages and a goodbye, and stops writing
 * only when it has the other's goodbye: closing a socket with unread input would reset it and lose
 * data.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
final class RpcConnection<In, Out> extends SimpleChannelInboundHandler<ByteBuf>
    implements Connection<Out> {
  private static final WriteBufferWaterMark WRITE_BUFFER =
      new WriteBufferWaterMark(128 * 1024, 256 * 1024);

  private final SocketChannel channel;
  private final String peer;
  private final MessageCodec<In> decoder;
  private final MessageCodec<Out> encoder;
  private final Duration idleTimeout;
  private final Outbox outbox = new Outbox();
  private final AtomicBoolean drainScheduled = new AtomicBoolean();

  // Confined to the I/O thread.
  private final Queue<ByteBuffer> arriving = new ArrayDeque<>();
  private @Nullable Receiver<In> receiver;
  private @Nullable SilenceTimer silence;
  private @Nullable ChannelFuture goodbyeSent;
  private boolean goodbyeReceived;

  RpcConnection(
      SocketChannel channel,
      MessageCodec<In> decoder,
      MessageCodec<Out> encoder,
      Duration idleTimeout) {
    this.channel = channel;
    this.peer = String.valueOf(channel.remoteAddress());
    this.decoder = decoder;
    this.encoder = encoder;
    this.idleTimeout = idleTimeout;
  }

  /** Starts delivering. Called once, on the I/O thread. */
  void start(Receiver<In> receiver) {
    this.receiver = receiver;
    silence =
        new SilenceTimer(
            channel.eventLoop(),
            idleTimeout,
            () -> signal(WireFrames.PING),
            () ->
                finish(
                    new SocketTimeoutException(
                        peer + " has been silent for " + idleTimeout.toMillis() + " ms")));
    channel.config().setWriteBufferWaterMark(WRITE_BUFFER);
    channel
        .pipeline()
        .addLast(
            Sockets.newFrameDecoder(WireFrames.MAX_FRAME_BYTES),
            new FrameCipher(SessionKeys.of(channel)),
            this);
  }

  ChannelFuture closeFuture() {
    return channel.closeFuture();
  }

  @Override
  public void send(Out message) {
    outbox.add(encoder.encode(message));
    scheduleDrain();
  }

  @Override
  public void close() {
    outbox.seal();
    scheduleDrain();
  }

  private void scheduleDrain() {
    if (drainScheduled.compareAndSet(false, true)) {
      try {
        channel.eventLoop().execute(this::drain);
      } catch (RejectedExecutionException stopped) {
        outbox.discard();
      }
    }
  }

  private void drain() {
    drainScheduled.set(false);
    try {
      while (!outbox.isEmpty() && channel.isWritable()) {
        channel.write(
            outbox.fill(channel.alloc().directBuffer(WireFrames.MAX_FRAME_BYTES)),
            channel.voidPromise());
      }
      if (outbox.isFinished() && goodbyeSent == null) {
        goodbyeSent = channel.write(controlFrame(WireFrames.GOODBYE));
        hangUpIfDone();
      }
      channel.flush();
    } catch (RuntimeException | OutOfMemoryError e) {
      finish(e);
    }
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    if (channel.isWritable()) {
      scheduleDrain();
    }
  }

  /** A full socket already has something for the peer to hear, so the signal is then left out. */
  private void signal(byte type) {
    if (channel.isWritable() && !(goodbyeReceived && goodbyeSent != null)) {
      channel.writeAndFlush(controlFrame(type), channel.voidPromise());
    }
  }

  private ByteBuf controlFrame(byte type) {
    return WireFrames.writeHeader(channel.alloc().directBuffer(WireFrames.HEADER_BYTES), type, 0);
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) throws IOException {
    if (receiver == null) {
      return;
    }
    requireNonNull(silence).reset();
    byte type = frame.readByte();
    switch (type) {
      case WireFrames.MORE, WireFrames.LAST -> {
        arriving.add(ByteBuffer.wrap(ByteBufUtil.getBytes(frame)));
        if (type == WireFrames.LAST) {
          receiver.onMessage(decoder.decode(arriving));
        }
      }
      case WireFrames.PING -> signal(WireFrames.PONG);
      case WireFrames.PONG -> {}
      case WireFrames.GOODBYE -> {
        goodbyeReceived = true;
        close();
        hangUpIfDone();
      }
      default -> throw new IOException(peer + " sent a frame of unknown type " + type);
    }
  }

  /** Netty closes the channel when the peer has hung up too. */
  private void hangUpIfDone() {
    if (goodbyeReceived && goodbyeSent != null) {
      goodbyeSent.addListener(sent -> channel.shutdownOutput());
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    finish(
        goodbyeReceived
            ? null
            : new EOFException("The connection to " + peer + " ended without notice"));
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    // A write that met a closed channel says less than channelInactive, which follows.
    if (channel.isOpen() || !(cause instanceof ClosedChannelException)) {
      finish(cause);
    }
  }

  private void finish(@Nullable Throwable cause) {
    Receiver<In> last = receiver;
    if (last == null) {
      return;
    }
    receiver = null;
    requireNonNull(silence).stop();
    outbox.discard();
    arriving.clear();
    channel.close();
    last.onClosed(cause);
  }
}
