package io.spindle.shuffle.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.spindle.shuffle.Blocks;
import io.spindle.shuffle.protocol.ClientHandshake;
import io.spindle.shuffle.protocol.Protocol;
import io.spindle.shuffle.protocol.Sockets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** A client that authenticates, then sends whatever a test gives it and never reads a reply. */
final class RawClient implements AutoCloseable {
  private final EventLoop loop = Sockets.newEventLoop("raw-client");

  CompletableFuture<Channel> connect(
      int port, Protocol protocol, String applicationId, byte[] secret) {
    CompletableFuture<Channel> result = new CompletableFuture<>();
    new ClientHandshake(protocol, applicationId, secret, false, Duration.ofSeconds(60))
        .connect(
            loop,
            ByteBufAllocator.DEFAULT,
            Blocks.LOOPBACK,
            port,
            new ClientHandshake.Listener() {
              @Override
              public void onAuthenticated(Channel channel) {
                result.complete(channel);
              }

              @Override
              public void onFailed(Throwable cause) {
                result.completeExceptionally(cause);
              }
            });
    return result;
  }

  /** Encodes a request for a whole first part, {@code times} over, without checking the names. */
  static ByteBuf request(String directory, String name, int times) {
    ByteBuf request = Unpooled.buffer().writeInt(0);
    for (int i = 0; i < times; i++) {
      request.writeByte(directory.length()).writeBytes(directory.getBytes(UTF_8));
      request.writeByte(name.length()).writeBytes(name.getBytes(UTF_8));
      request.writeInt(0).writeLong(0).writeInt(Integer.MAX_VALUE);
    }
    return request.setInt(0, request.writerIndex() - 4);
  }

  @Override
  public void close() {
    Sockets.stop(loop);
  }
}
