package io.spindle.cluster;

import io.spindle.conf.Settings;
import io.spindle.container.FromContainer;
import io.spindle.container.SealedTokens;
import io.spindle.container.ToContainer;
import io.spindle.driver.ClusterEvents;
import io.spindle.rpc.Connection;
import io.spindle.rpc.Receiver;
import io.spindle.rpc.RpcCredentials;
import io.spindle.rpc.RpcServer;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Admits executor processes and carries their messages. It can listen before there is a driver:
 * executors that come early wait for {@link #attach}.
 *
 * <p>A broken connection does not say why the process ended, and that decides whether its tasks are
 * charged. So the driver hears of the loss when {@link #exited} brings the reason, or after a short
 * wait for it.
 */
public final class ExecutorEndpoint implements AutoCloseable {
  private static final Duration WAIT_FOR_REASON = Duration.ofSeconds(5);

  private record Attached(ClusterEvents driver, Settings settings) {}

  private final Consumer<String> onDisconnect;
  private final String host;
  private final RpcServer server;
  private final Map<String, Connection<ToContainer>> connections = new LinkedHashMap<>();
  private final Set<String> gone = new HashSet<>();
  private final Set<String> draining = new HashSet<>();
  private @Nullable Attached attached;
  private @Nullable SealedTokens tokens;
  private int mostConnected;

  /**
   * @param onDisconnect told the id of an executor whose connection ended unasked; must not wait
   */
  public ExecutorEndpoint(
      DriverAddress address,
      RpcCredentials credentials,
      Duration timeout,
      Consumer<String> onDisconnect)
      throws IOException {
    this.onDisconnect = onDisconnect;
    this.host = address.advertised();
    this.server =
        RpcServer.start(
            address.bind(),
            credentials,
            FromContainer.class,
            ToContainer.class,
            Link::new,
            timeout);
  }

  public String host() {
    return host;
  }

  public int port() {
    return server.port();
  }

  public synchronized void attach(ClusterEvents driver, Settings settings) {
    attached = new Attached(driver, settings);
    connections
        .values()
        .forEach(waiting -> waiting.send(new ToContainer.Welcome(settings.asMap())));
  }

  /** Lets go of the driver, and has every connected executor exit. */
  public synchronized void detach() {
    attached = null;
    List.copyOf(connections.keySet()).forEach(this::dismiss);
  }

  /** Gives these delegation tokens to every executor, also to those that are still to come. */
  public synchronized void distribute(SealedTokens latest) {
    tokens = latest;
    connections.values().forEach(connection -> connection.send(new ToContainer.Tokens(latest)));
  }

  /** The most executors that have been connected at once. */
  public synchronized int mostConnected() {
    return mostConnected;
  }

  /** The executor will soon be taken away. If it is still starting, the driver hears that later. */
  public synchronized void draining(String executorId) {
    draining.add(executorId);
    if (attached != null) {
      attached.driver().executorDraining(executorId);
    }
  }

  /** The process has ended, or is being ended. */
  public synchronized void exited(String executorId, String reason, boolean causedByApplication) {
    dismiss(executorId);
    if (attached != null) {
      attached.driver().executorLost(executorId, reason, causedByApplication);
    }
  }

  private void dismiss(String executorId) {
    gone.add(executorId);
    draining.remove(executorId);
    Connection<ToContainer> connection = connections.remove(executorId);
    if (connection != null) {
      connection.close();
    }
  }

  @Override
  public void close() {
    detach();
    server.close();
  }

  private final class Link implements Receiver<FromContainer> {
    private final Connection<ToContainer> connection;
    private String id = "";

    Link(Connection<ToContainer> connection) {
      this.connection = connection;
    }

    @Override
    public void onMessage(FromContainer message) {
      synchronized (ExecutorEndpoint.this) {
        if (message instanceof FromContainer.Hello hello) {
          admit(hello.executorId());
        } else if (attached != null && connections.containsKey(id)) {
          deliver(message, attached.driver());
        }
      }
    }

    private void admit(String executorId) {
      if (gone.contains(executorId) || connections.putIfAbsent(executorId, connection) != null) {
        connection.close();
        return;
      }
      id = executorId;
      mostConnected = Math.max(mostConnected, connections.size());
      if (tokens != null) {
        connection.send(new ToContainer.Tokens(tokens));
      }
      if (attached != null) {
        connection.send(new ToContainer.Welcome(attached.settings().asMap()));
      }
    }

    private void deliver(FromContainer message, ClusterEvents driver) {
      if (message instanceof FromContainer.Message wrapped) {
        driver.received(id, wrapped.message());
      } else if (message instanceof FromContainer.Ready ready) {
        driver.executorAdded(
            ready.executor(), order -> connection.send(new ToContainer.Message(order)));
        if (draining.contains(id)) {
          driver.executorDraining(id);
        }
      } else {
        throw new AssertionError("Unhandled message: " + message);
      }
    }

    @Override
    public void onClosed(@Nullable Throwable cause) {
      synchronized (ExecutorEndpoint.this) {
        if (connections.remove(id) == null) {
          return;
        } else if (attached != null) {
          attached.driver().executorDisconnected(id);
        }
      }
      onDisconnect.accept(id);
      String reason =
          "its connection ended" + (cause == null ? "" : " (" + cause.getMessage() + ")");
      CompletableFuture.delayedExecutor(
              WAIT_FOR_REASON.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
          .execute(() -> exited(id, reason, false));
    }
  }
}
