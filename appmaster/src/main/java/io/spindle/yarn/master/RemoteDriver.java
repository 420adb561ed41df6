package io.spindle.yarn.master;

import io.spindle.conf.Settings;
import io.spindle.container.NetworkSettings;
import io.spindle.rpc.Connection;
import io.spindle.rpc.Receiver;
import io.spindle.rpc.RpcClient;
import io.spindle.rpc.RpcCredentials;
import io.spindle.yarn.allocator.FromAllocator;
import io.spindle.yarn.allocator.ToAllocator;
import io.spindle.yarn.launch.ApplicationPlan;
import io.spindle.yarn.program.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ApplicationMaster's end of its connection to a driver in client mode. */
final class RemoteDriver implements Receiver<ToMaster> {
  /** A program usually stops its context just before it exits, and only then knows its status. */
  private static final Duration WAIT_FOR_EXIT = Duration.ofSeconds(3);

  private final RpcCredentials credentials;
  private final Consumer<ToAllocator> allocator;
  private final CompletableFuture<Connection<FromAllocator>> connection = new CompletableFuture<>();
  private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
  private boolean contextStopped;

  RemoteDriver(RpcCredentials credentials, Consumer<ToAllocator> allocator) {
    this.credentials = credentials;
    this.allocator = allocator;
  }

  /** Returns when the driver has finished or vanished. */
  Outcome serve(ApplicationPlan.Remote address, Settings settings) {
    try {
      connection.complete(
          RpcClient.connect(
              address.host(),
              address.port(),
              credentials,
              NetworkSettings.usesTls(settings),
              ToMaster.class,
              FromAllocator.class,
              this,
              settings.get(NetworkSettings.TIMEOUT)));
    } catch (IOException e) {
      connection.completeExceptionally(e);
      return Outcome.failure(
          "The ApplicationMaster cannot reach the driver. If that is still running, set spark.driver.host to a name that the cluster can reach, or use cluster mode. "
              + e.getMessage());
    }
    return outcome.join();
  }

  /** The allocator only speaks once the driver has, so the connection is there or about to be. */
  void tell(FromAllocator message) {
    connection.join().send(message);
  }

  @Override
  public void onMessage(ToMaster message) {
    if (message instanceof ToMaster.Allocate allocate) {
      allocator.accept(allocate.message());
    } else if (message instanceof ToMaster.ContextStopped) {
      contextStopped = true;
      allocator.accept(new ToAllocator.ReleaseAll());
      var unused =
          outcome.completeOnTimeout(
              Outcome.SUCCESS, WAIT_FOR_EXIT.toMillis(), TimeUnit.MILLISECONDS);
    } else if (message instanceof ToMaster.Tokens fresh) {
      fresh.tokens().install(credentials.secret());
    } else if (message instanceof ToMaster.Finish finish) {
      outcome.complete(finish.outcome());
    } else {
      throw new AssertionError("Unhandled message: " + message);
    }
  }

  @Override
  public void onClosed(@Nullable Throwable cause) {
    outcome.complete(
        contextStopped
            ? Outcome.SUCCESS
            : Outcome.failure(
                "The driver has vanished" + (cause == null ? "." : ": " + cause.getMessage())));
  }
}
