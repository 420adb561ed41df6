package io.spindle.shuffle.client;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.spindle.shuffle.protocol.ClientHandshake;
import io.spindle.shuffle.protocol.RefusedException;
import io.spindle.shuffle.protocol.Sockets;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a connection to one server while it is needed, and retries fetches when it fails. */
final class ServerLink implements ClientHandshake.Listener {
  private static final Logger LOG = LoggerFactory.getLogger(ServerLink.class);

  /** What the links of one client share. */
  static final class Network {
    final EventLoop loop = Sockets.newEventLoop("spindle-block-client");
    private final ByteBufAllocator allocator = Sockets.newAllocator();
    private final Supplier<ClientHandshake> handshakes;
    private final Duration timeout;
    private final int retries;
    private final Duration retryWait;

    Network(
        Supplier<ClientHandshake> handshakes, Duration timeout, int retries, Duration retryWait) {
      this.handshakes = handshakes;
      this.timeout = timeout;
      this.retries = retries;
      this.retryWait = retryWait;
    }
  }

  private final Network network;
  private final String host;
  private final int port;

  /** Not empty exactly while a connection is being made. */
  private final List<Fetch> waiting = new ArrayList<>();

  private @Nullable FetchHandler connection;

  ServerLink(Network network, String host, int port) {
    this.network = network;
    this.host = host;
    this.port = port;
  }

  void submit(Fetch fetch) {
    if (fetch.isOver()) {
      return;
    }
    if (connection != null) {
      connection.submit(fetch);
      return;
    }
    waiting.add(fetch);
    if (waiting.size() == 1) {
      try {
        network.handshakes.get().connect(network.loop, network.allocator, host, port, this);
      } catch (RuntimeException e) {
        onFailed(e);
      }
    }
  }

  @Override
  public void onAuthenticated(Channel channel) {
    FetchHandler handler = new FetchHandler(this, channel, network.timeout);
    channel.pipeline().addLast(handler);
    connection = handler;
    takeWaiting().forEach(this::submit);
  }

  @Override
  public void onFailed(Throwable cause) {
    onLost(takeWaiting(), cause);
  }

  private List<Fetch> takeWaiting() {
    List<Fetch> taken = new ArrayList<>(waiting);
    waiting.clear();
    return taken;
  }

  void onLost(Collection<Fetch> fetches, Throwable cause) {
    connection = null;
    for (Fetch fetch : fetches) {
      if (!fetch.isOver()) {
        retryOrFail(fetch, cause);
      }
    }
  }

  private void retryOrFail(Fetch fetch, Throwable cause) {
    int attempts = fetch.rewind();
    if (cause instanceof RefusedException) {
      fetch.result.completeExceptionally(
          new BlockFetchException(
              BlockFetchException.Reason.REFUSED,
              "Cannot fetch blocks from " + this + ": " + cause.getMessage(),
              null,
              cause));
    } else if (!(cause
        instanceof IOException)) { // Such as a full heap, which is not the server's fault.
      fetch.result.completeExceptionally(cause);
    } else if (attempts > network.retries) {
      fetch.result.completeExceptionally(
          new BlockFetchException(
              BlockFetchException.Reason.UNREACHABLE,
              "Cannot fetch blocks from " + this + " (attempts: " + attempts + "): " + cause,
              null,
              cause));
    } else {
      LOG.info(
          "Retrying a fetch from {} ({} of {}): {}",
          this,
          attempts,
          network.retries,
          cause.toString());
      Future<?> unused =
          network.loop.schedule(() -> submit(fetch), network.retryWait.toMillis(), MILLISECONDS);
    }
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
