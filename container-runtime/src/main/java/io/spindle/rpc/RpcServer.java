package io.spindle.rpc;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.SocketChannel;
import io.spindle.shuffle.protocol.ServerHandshake;
import io.spindle.shuffle.protocol.Sockets;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** Accepts connections from the processes of one application. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
public final class RpcServer implements AutoCloseable {
  private static final Duration FLUSH_ON_CLOSE = Duration.ofSeconds(2);

  private final EventLoop loop;
  private final Channel listener;
  private final int port;
  private final Set<RpcConnection<?, ?>> connections;

  private RpcServer(EventLoop loop, Channel listener, Set<RpcConnection<?, ?>> connections) {
    this.loop = loop;
    this.listener = listener;
    this.port = Sockets.port(listener);
    this.connections = connections;
  }

  /**
   * Listens on any free port.
   *
   * @param onConnect called on the I/O thread for each client that has authenticated
   * @param idleTimeout how long a client may be silent, pings included, before it is dropped
   */
  public static <In, Out> RpcServer start(
      String bindHost,
      RpcCredentials credentials,
      Class<In> inbound,
      Class<Out> outbound,
      Function<Connection<Out>, Receiver<In>> onConnect,
      Duration idleTimeout)
      throws IOException {
    MessageCodec<In> decoder = MessageCodec.of(inbound);
    MessageCodec<Out> encoder = MessageCodec.of(outbound);
    Set<RpcConnection<?, ?>> connections = ConcurrentHashMap.newKeySet();
    Consumer<SocketChannel> serve =
        channel -> {
          var connection = new RpcConnection<>(channel, decoder, encoder, idleTimeout);
          connections.add(connection);
          channel.closeFuture().addListener(closed -> connections.remove(connection));
          connection.start(onConnect.apply(connection));
        };
    EventLoop loop = Sockets.newEventLoop("spindle-rpc-server");
    try {
      Channel listener =
          Sockets.listen(loop, bindHost, 0, channel -> authenticate(channel, credentials, serve));
      return new RpcServer(loop, listener, connections);
    } catch (IOException | RuntimeException e) {
      Sockets.stop(loop);
      throw e;
    }
  }

  private static void authenticate(
      SocketChannel channel, RpcCredentials credentials, Consumer<SocketChannel> serve) {
    var admission =
        new ServerHandshake.Admission(credentials.secret(), () -> serve.accept(channel));
    channel
        .pipeline()
        .addLast(
            new ServerHandshake(
                WireFrames.PROTOCOL,
                id -> id.equals(credentials.applicationId()) ? admission : null));
  }

  public int port() {
    return port;
  }

  /** Closes every connection, waiting up to two seconds for what was sent to be delivered. */
  @Override
  public void close() {
    if (loop.isShuttingDown()) {
      return;
    }
    listener.close();
    connections.forEach(RpcConnection::close);
    if (loop.inEventLoop()) {
      var unused = loop.schedule(() -> Sockets.stop(loop), FLUSH_ON_CLOSE.toMillis(), MILLISECONDS);
      return;
    }
    long deadline = System.nanoTime() + FLUSH_ON_CLOSE.toNanos();
    for (RpcConnection<?, ?> connection : connections) {
      connection.closeFuture().awaitUninterruptibly(deadline - System.nanoTime(), NANOSECONDS);
    }
    Sockets.stop(loop);
  }
}
