package io.spindle.shuffle.server;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.protocol.SilenceTimer;
import io.spindle.shuffle.protocol.WireText;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers one connection's requests in order. One batch of replies is under way at a time, first on
 * the disk pool and then into the socket, and no more requests are read while some are waiting. So
 * a client that stops reading holds one batch and no thread.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
final class RequestHandler extends SimpleChannelInboundHandler<ByteBuf> {
  private static final Logger LOG = LoggerFactory.getLogger(RequestHandler.class);
  private static final Duration STALL_TIMEOUT = Duration.ofMinutes(5);

  private final Channel channel;
  private final BlockFiles files;
  private final Executor disk;
  private final Semaphore replyBuffers;
  private final Traffic traffic;
  private final Queue<Request> waiting = new ArrayDeque<>();
  private final SilenceTimer stall;
  private boolean busy;

  RequestHandler(
      Channel channel, BlockFiles files, Executor disk, Semaphore replyBuffers, Traffic traffic) {
    this.traffic = traffic;
    this.channel = channel;
    this.files = files;
    this.disk = disk;
    this.replyBuffers = replyBuffers;
    this.stall =
        new SilenceTimer(channel.eventLoop(), STALL_TIMEOUT, () -> {}, this::closeIfStalled);
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) {
    if (frame.isReadable()) {
      waiting.add(new Request(frame));
      advance();
    }
  }

  private void advance() {
    Request request = waiting.peek();
    channel.config().setAutoRead(request == null);
    if (!busy && request != null && channel.isActive()) {
      busy = true;
      stall.reset();
      disk.execute(() -> prepare(request));
    }
  }

  /** Runs on the disk pool. */
  private void prepare(Request request) {
    Replies replies;
    try {
      replies = Replies.read(request, files, channel.alloc(), replyBuffers, stall::reset);
    } catch (RuntimeException | OutOfMemoryError e) {
      fail(e);
      return;
    }
    try {
      channel.eventLoop().execute(() -> send(request, replies));
    } catch (RejectedExecutionException stopped) {
      replies.discard();
    }
  }

  private void send(Request request, Replies replies) {
    replies.countIn(traffic);
    replies
        .sendTo(channel)
        .addListener(
            sent -> {
              if (!sent.isSuccess()) {
                fail(sent.cause());
                return;
              }

              if (!request.hasNext()) {
                waiting.remove();
              }
              busy = false;
              advance();
            });
  }

  private void closeIfStalled() {
    if (busy) {
      fail(
          new IllegalStateException(
              "no reply could be sent for " + STALL_TIMEOUT.toMinutes() + " minutes"));
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    stall.stop();
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    fail(cause);
  }

  private void fail(Throwable cause) {
    if (cause instanceof IOException) { // Executors come and go; their broken sockets are no news.
      LOG.debug("Lost {}", channel.remoteAddress(), cause);
    } else {
      traffic.add(Traffic.Count.CONNECTIONS_DROPPED, 1);
      LOG.warn("Dropping {}: {}", channel.remoteAddress(), WireText.printable(cause.toString()));
    }
    channel.close();
  }
}
