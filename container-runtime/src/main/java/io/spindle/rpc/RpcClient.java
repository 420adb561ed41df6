package io.spindle.rpc;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.SocketChannel;
import io.spindle.shuffle.protocol.ClientHandshake;
import io.spindle.shuffle.protocol.Sockets;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/** Connects to an {@link RpcServer}. */
public final class RpcClient {
  /** A short idle timeout must not fail a handshake that is still loading its classes. */
  private static final Duration MIN_CONNECT_TIMEOUT = Duration.ofSeconds(10);

  private RpcClient() {}

  /**
   * Blocks until both ends are authenticated. The receiver may be called before this returns, and
   * is not called if it fails. The connection has a daemon I/O thread of its own, which ends with
   * it.
   *
   * @param idleTimeout how long the server may be silent, pings included, before it is given up
   */
  public static <In, Out> Connection<Out> connect(
      String host,
      int port,
      RpcCredentials credentials,
      boolean tls,
      Class<In> inbound,
      Class<Out> outbound,
      Receiver<In> receiver,
      Duration idleTimeout)
      throws IOException {
    MessageCodec<In> decoder = MessageCodec.of(inbound);
    MessageCodec<Out> encoder = MessageCodec.of(outbound);
    Duration connectTimeout = Collections.max(List.of(idleTimeout, MIN_CONNECT_TIMEOUT));
    EventLoop loop = Sockets.newEventLoop("spindle-rpc-client");
    var connected = new CompletableFuture<Connection<Out>>();
    var listener =
        new ClientHandshake.Listener() {
          @Override
          public void onAuthenticated(Channel channel) {
            var connection =
                new RpcConnection<>((SocketChannel) channel, decoder, encoder, idleTimeout);
            channel.closeFuture().addListener(closed -> Sockets.stop(loop));
            connection.start(receiver);
            connected.complete(connection);
          }

          @Override
          public void onFailed(Throwable cause) {
            connected.completeExceptionally(cause);
          }
        };
    new ClientHandshake(
            WireFrames.PROTOCOL,
            credentials.applicationId(),
            credentials.secret(),
            tls,
            connectTimeout)
        .connect(loop, Sockets.newAllocator(), host, port, listener);
    try {
      return connected.get();
    } catch (ExecutionException e) {
      Sockets.stop(loop);
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new IOException(
          "Cannot connect to " + host + ":" + port + ": " + cause.getMessage(), cause);
    } catch (InterruptedException e) {
      Sockets.stop(loop);
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while connecting to " + host + ":" + port);
    }
  }
}
