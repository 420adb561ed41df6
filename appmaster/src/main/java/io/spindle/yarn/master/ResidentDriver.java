package io.spindle.yarn.master;

import io.spindle.backend.ExecutorShape;
import io.spindle.cluster.DriverAddress;
import io.spindle.cluster.ExecutorEndpoint;
import io.spindle.conf.Settings;
import io.spindle.container.ContainerEnvironment;
import io.spindle.container.NetworkSettings;
import io.spindle.driver.ClusterEvents;
import io.spindle.driver.ExecutorSource;
import io.spindle.monitor.Hosting;
import io.spindle.rpc.RpcCredentials;
import io.spindle.scheduler.task.Provisioner;
import io.spindle.yarn.allocator.FromAllocator;
import io.spindle.yarn.allocator.ToAllocator;
import io.spindle.yarn.launch.Topology;
import io.spindle.yarn.launch.YarnConfigurations;
import io.spindle.yarn.security.TokenSupply;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.jspecify.annotations.Nullable;

/**
 * Gives a program that runs in the ApplicationMaster its executors.
 *
 * <p>They are asked for at once, with the submitted settings, so that they start while the program
 * does. They are replaced if its context has other settings, and given back if no context comes.
 */
public final class ResidentDriver {
  private static final Duration WAIT_FOR_CONTEXT = Duration.ofSeconds(30);

  /** Spark's API has the program make its context from nothing, so it can only find this here. */
  private static final AtomicReference<@Nullable ResidentDriver> IN_THIS_JVM =
      new AtomicReference<>();

  private final String applicationId;
  private final Topology topology;
  private final Consumer<ToAllocator> allocator;
  private final ExecutorEndpoint endpoint;
  private @Nullable ClusterEvents driver;
  private volatile @Nullable TokenSupply tokens;

  private ResidentDriver(
      Settings submitted,
      Topology topology,
      RpcCredentials credentials,
      Consumer<ToAllocator> allocator)
      throws IOException {
    this.applicationId = credentials.applicationId();
    this.topology = topology;
    this.allocator = allocator;
    String host = ContainerEnvironment.host();
    this.endpoint =
        new ExecutorEndpoint(
            new DriverAddress(host, host),
            credentials,
            submitted.get(NetworkSettings.TIMEOUT),
            executorId -> allocator.accept(new ToAllocator.Disconnected(executorId)));
  }

  static ResidentDriver open(
      Settings submitted,
      Topology topology,
      RpcCredentials credentials,
      Consumer<ToAllocator> allocator)
      throws IOException {
    ResidentDriver resident = new ResidentDriver(submitted, topology, credentials, allocator);
    IN_THIS_JVM.set(resident);
    resident.provisionerFor(submitted).announce();
    CompletableFuture.delayedExecutor(WAIT_FOR_CONTEXT.toSeconds(), TimeUnit.SECONDS, Runnable::run)
        .execute(resident::releaseIfUnused);
    return resident;
  }

  /** Present only in the ApplicationMaster of cluster mode. */
  public static Optional<ResidentDriver> inThisJvm() {
    return Optional.ofNullable(IN_THIS_JVM.get());
  }

  /** From now until the process ends. Launch contexts take the tokens from this process's user. */
  void supplyTokens(Settings settings, Configuration conf, byte[] secret) throws IOException {
    TokenSupply supply =
        new TokenSupply(
            settings,
            conf,
            secret,
            fresh -> {
              fresh.install(secret);
              endpoint.distribute(fresh);
            });
    supply.start();
    tokens = supply;
  }

  public ExecutorSource executorsFor(Settings settings) {
    YarnProvisioner provisioner = provisionerFor(settings);
    return new ExecutorSource() {
      @Override
      public void start(ClusterEvents events) {
        attach(events, settings, provisioner);
      }

      @Override
      public Hosting hosting() {
        String host = ContainerEnvironment.host();
        int attempt =
            ContainerId.fromString(ContainerEnvironment.variable("CONTAINER_ID"))
                .getApplicationAttemptId()
                .getAttemptId();
        return new YarnHosting(
            settings,
            applicationId,
            attempt,
            new DriverAddress(host, host),
            () -> YarnConfigurations.inContainer(settings),
            allocator,
            ContainerEnvironment.variable("USER"));
      }

      @Override
      public Provisioner provisioner() {
        return provisioner;
      }

      @Override
      public String applicationId() {
        return applicationId;
      }

      @Override
      public ExecutorShape executorShape(Settings settings) {
        return provisioner.executorShape(settings);
      }

      @Override
      public int expectedSlots() {
        return provisioner.expectedSlots();
      }

      @Override
      public void grantAccess(FileSystem fileSystem) throws IOException {
        TokenSupply supply = tokens;
        if (supply != null) {
          supply.cover(fileSystem);
        }
      }

      @Override
      public void close() {
        detach();
      }
    };
  }

  synchronized void tell(FromAllocator news) {
    AllocatorNews.deliver(news, endpoint, driver);
  }

  private synchronized void attach(
      ClusterEvents events, Settings settings, YarnProvisioner provisioner) {
    driver = events;
    provisioner.announce();
    endpoint.attach(events, settings);
  }

  private synchronized void detach() {
    driver = null;
    releaseIfUnused();
  }

  private synchronized void releaseIfUnused() {
    if (driver == null) {
      allocator.accept(new ToAllocator.ReleaseAll());
      endpoint.detach();
    }
  }

  private YarnProvisioner provisionerFor(Settings settings) {
    return new YarnProvisioner(settings, topology, endpoint, allocator);
  }
}
