package io.spindle.yarn;

import io.spindle.backend.ExecutorShape;
import io.spindle.cluster.DriverAddress;
import io.spindle.cluster.ExecutorEndpoint;
import io.spindle.conf.Settings;
import io.spindle.container.NetworkSettings;
import io.spindle.container.SealedTokens;
import io.spindle.driver.ClusterEvents;
import io.spindle.driver.ExecutorSource;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.monitor.Hosting;
import io.spindle.rpc.Connection;
import io.spindle.rpc.Receiver;
import io.spindle.rpc.RpcCredentials;
import io.spindle.rpc.RpcServer;
import io.spindle.scheduler.task.Provisioner;
import io.spindle.yarn.allocator.FromAllocator;
import io.spindle.yarn.allocator.ToAllocator;
import io.spindle.yarn.launch.ApplicationPlan;
import io.spindle.yarn.master.AllocatorNews;
import io.spindle.yarn.master.ToMaster;
import io.spindle.yarn.master.YarnHosting;
import io.spindle.yarn.master.YarnProvisioner;
import io.spindle.yarn.program.ExitWatch;
import io.spindle.yarn.program.Outcome;
import io.spindle.yarn.security.TokenSupply;
import io.spindle.yarn.submit.Submission;
import io.spindle.yarn.submit.SubmittedApplication;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Executors for a driver outside the cluster. It submits an ApplicationMaster, which connects back
 * and allocates on its behalf; if YARN replaces that, the next one does the same.
 *
 * <p>The connection outlasts {@link #close} by a few seconds, so that the status with which this
 * JVM exits can still become the application's.
 */
final class ClientModeExecutors implements ExecutorSource {
  private static final Logger LOG = LoggerFactory.getLogger(ClientModeExecutors.class);

  private final Settings settings;
  private final String applicationId;
  private final ExecutorEndpoint executors;
  private final YarnProvisioner provisioner;
  private final RpcServer masters;
  private final SubmittedApplication application;
  private final ExitWatch exitWatch;

  private final TokenSupply tokens;
  private final YarnHosting hosting;
  private @Nullable SealedTokens latestTokens;
  private @Nullable Connection<ToMaster> master;
  private @Nullable ClusterEvents driver;
  private boolean stopping;

  private ClientModeExecutors(Settings settings, Submission submission) throws IOException {
    this.settings = settings;
    RpcCredentials credentials = submission.rpcCredentials();
    DriverAddress address = DriverAddress.facing(submission.resourceManager(), settings);
    Duration timeout = settings.get(NetworkSettings.TIMEOUT);
    applicationId = credentials.applicationId();
    executors =
        new ExecutorEndpoint(
            address,
            credentials,
            timeout,
            id -> send(new ToMaster.Allocate(new ToAllocator.Disconnected(id))));
    provisioner =
        new YarnProvisioner(
            settings,
            submission.topology(),
            executors,
            message -> send(new ToMaster.Allocate(message)));
    hosting =
        new YarnHosting(
            settings,
            applicationId,
            1,
            address,
            submission::configuration,
            message -> send(new ToMaster.Allocate(message)),
            UserGroupInformation.getCurrentUser().getShortUserName());
    masters =
        RpcServer.start(
            address.bind(),
            credentials,
            FromAllocator.class,
            ToMaster.class,
            this::onMaster,
            timeout);
    tokens =
        new TokenSupply(
            settings, submission.configuration(), credentials.secret(), this::distribute);
    try {
      tokens.start();
      application =
          submission.submit(new ApplicationPlan.Remote(address.advertised(), masters.port()));
    } catch (IOException | RuntimeException e) {
      tokens.close();
      executors.close();
      masters.close();
      throw e;
    }
    exitWatch = ExitWatch.install(this::onExit);
  }

  /** Returns once the ApplicationMaster is running, as Spark's context does. */
  static ClientModeExecutors submit(Settings settings) throws IOException {
    ClientModeExecutors source = new ClientModeExecutors(settings, new Submission(settings));
    Optional<Outcome> ended;
    try {
      ended = source.application.follow(source::hasMaster);
    } catch (IOException e) {
      source.application.kill("The driver stopped waiting: " + e.getMessage());
      source.disconnect();
      throw e;
    }
    if (ended.isPresent()) {
      source.disconnect();
      throw new SpindleException(
          ErrorCode.SUBMISSION_FAILED,
          "The application ended before it could run. " + ended.get().explanation());
    }
    return source;
  }

  @Override
  public synchronized void start(ClusterEvents events) {
    driver = events;
    executors.attach(events, settings);
    provisioner.announce();
  }

  @Override
  public Hosting hosting() {
    return hosting;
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
  public void close() {
    synchronized (this) {
      stopping = true;
      driver = null;
      send(new ToMaster.ContextStopped());
    }
    executors.close();
  }

  @Override
  public void grantAccess(FileSystem fileSystem) throws IOException {
    tokens.cover(fileSystem);
  }

  private synchronized void distribute(SealedTokens fresh) {
    latestTokens = fresh;
    send(new ToMaster.Tokens(fresh));
    executors.distribute(fresh);
  }

  private synchronized boolean hasMaster() {
    return master != null;
  }

  private synchronized void send(ToMaster message) {
    if (master != null) {
      master.send(message);
    }
  }

  private synchronized Receiver<FromAllocator> onMaster(Connection<ToMaster> connection) {
    master = connection;
    if (latestTokens != null) {
      send(new ToMaster.Tokens(latestTokens));
    }
    if (stopping) {
      send(new ToMaster.ContextStopped());
    } else if (driver != null) {
      provisioner.announce();
      hosting.announce();
    }
    return new Receiver<>() {
      @Override
      public void onMessage(FromAllocator news) {
        synchronized (ClientModeExecutors.this) {
          AllocatorNews.deliver(news, executors, driver);
        }
      }

      @Override
      public void onClosed(@Nullable Throwable cause) {
        onMasterGone(connection);
      }
    };
  }

  private synchronized void onMasterGone(Connection<ToMaster> connection) {
    if (connection.equals(master)) {
      master = null;
      Thread watcher =
          new Thread(
              stopping ? this::disconnect : this::awaitNextMaster, "spindle-application-watch");
      watcher.setDaemon(true);
      watcher.start();
    }
  }

  private void awaitNextMaster() {
    LOG.warn("Lost the ApplicationMaster of {}", applicationId);
    String reason;
    try {
      Optional<Outcome> ended = application.follow(this::hasMaster);
      if (ended.isEmpty()) {
        return;
      }
      reason = ended.get().explanation();
    } catch (IOException e) {
      reason = e.toString();
    }
    synchronized (this) {
      if (driver != null) {
        driver.failed("The YARN application has ended. " + reason);
      }
    }
    disconnect();
  }

  private void onExit(ExitWatch.Exit exit) {
    boolean connected;
    synchronized (this) {
      stopping = true;
      connected = master != null;
      send(new ToMaster.Finish(Outcome.ofExit(exit.status().orElse(exit.bySignal() ? 1 : 0))));
    }
    if (!connected) {
      application.kill("The driver has exited.");
    }
    masters.close();
  }

  private void disconnect() {
    exitWatch.uninstall();
    tokens.close();
    executors.close();
    masters.close();
    application.close();
  }
}
