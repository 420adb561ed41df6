package io.spindle.shuffle.client;

import io.spindle.shuffle.file.BlockSlice;
import io.spindle.shuffle.protocol.BlockProtocol;
import io.spindle.shuffle.protocol.ClientHandshake;
import io.spindle.shuffle.protocol.Sockets;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Fetches one application's blocks, over one connection per server. Thread-safe.
 *
 * <p>Replies pass through a small direct buffer into heap arrays; bounding the bytes in flight is
 * up to the caller. Futures complete on the I/O thread, so what is chained to them must not block.
 * They fail with {@link BlockFetchException} when the server or its files are at fault.
 */
public final class BlockClient implements Closeable {
  private final String applicationId;
  private final byte[] secret;
  private final boolean tls;
  private final Duration timeout;
  private final int retries;
  private final Duration retryWait;

  private final Set<Fetch> unfinished = ConcurrentHashMap.newKeySet();
  private final Map<String, ServerLink> servers = new HashMap<>();
  private ServerLink.@Nullable Network network;
  private boolean closed;

  /**
   * Creates a client, which starts nothing until its first use.
   *
   * @param timeout how long a server may stay silent while it owes an answer
   * @param retries how often a fetch is tried again after its connection failed
   * @param retryWait the pause before each new attempt
   */
  public BlockClient(
      String applicationId,
      byte[] secret,
      boolean tls,
      Duration timeout,
      int retries,
      Duration retryWait) {
    this.tls = tls;
    this.applicationId = applicationId;
    this.secret = secret.clone();
    this.timeout = timeout;
    this.retries = retries;
    this.retryWait = retryWait;
  }

  /**
   * Returns the bytes of each slice, in the order given and in arrays of exactly their size.
   * Cancelling the future drops the slices that have not been asked for yet.
   */
  public CompletableFuture<List<byte[]>> fetch(String host, int port, List<BlockSlice> slices) {
    return slices.isEmpty()
        ? CompletableFuture.completedFuture(new ArrayList<>())
        : submit(host, port, new Fetch(slices));
  }

  /** Completes once the server has shown that it knows this application and its secret. */
  public CompletableFuture<Void> connect(String host, int port) {
    return submit(host, port, new Fetch(Collections.emptyList())).thenAccept(none -> {});
  }

  private synchronized CompletableFuture<List<byte[]>> submit(String host, int port, Fetch fetch) {
    CompletableFuture<List<byte[]>> result = fetch.result;
    if (closed) {
      result.completeExceptionally(closedException());
      return result;
    }
    if (network == null) {
      network =
          new ServerLink.Network(
              () ->
                  new ClientHandshake(BlockProtocol.PROTOCOL, applicationId, secret, tls, timeout),
              timeout,
              retries,
              retryWait);
    }
    ServerLink.Network shared = network;
    ServerLink server =
        servers.computeIfAbsent(host + ":" + port, key -> new ServerLink(shared, host, port));
    unfinished.add(fetch);
    CompletableFuture<?> unused =
        result.whenComplete((answers, failure) -> unfinished.remove(fetch));
    shared.loop.execute(() -> server.submit(fetch));
    return result;
  }

  /** Fails the fetches that are under way, and ends the I/O thread. */
  @Override
  public void close() {
    ServerLink.Network started;
    synchronized (this) {
      closed = true;
      started = network;
    }
    unfinished.forEach(fetch -> fetch.result.completeExceptionally(closedException()));
    if (started != null) {
      Sockets.stop(started.loop);
    }
  }

  private static IOException closedException() {
    return new IOException("The block client is closed");
  }
}
