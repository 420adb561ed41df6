package io.spindle.shuffle.yarn;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.util.concurrent.DefaultThreadFactory;
import io.spindle.shuffle.file.OpenFileCache;
import io.spindle.shuffle.protocol.ServiceContract;
import io.spindle.shuffle.server.BlockServer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.api.ApplicationInitializationContext;
import org.apache.hadoop.yarn.server.api.ApplicationTerminationContext;
import org.apache.hadoop.yarn.server.api.AuxiliaryService;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The NodeManager auxiliary service {@code spindle_shuffle}. */
public final class SpindleShuffleService extends AuxiliaryService {
  /** The setting for the port to listen on; 0, the default, takes any free one. */
  public static final String PORT_KEY = "spindle.shuffle.service.port";

  private static final Logger LOG = LoggerFactory.getLogger(SpindleShuffleService.class);

  /** A file that an application has deleted gives its space back within two of these. */
  private static final long SWEEP_SECONDS = 10;

  private final OpenFileCache openFiles = new OpenFileCache(OpenFileCache.DEFAULT_CAPACITY);
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(
          new DefaultThreadFactory("spindle-shuffle-sweeper", true));
  private volatile @Nullable Registry registry;
  private volatile @Nullable BlockServer server;
  private volatile @Nullable ServiceMetrics metrics;

  public SpindleShuffleService() {
    super(ServiceContract.NAME);
  }

  @Override
  protected void serviceStart() throws IOException {
    Configuration conf = getConfig();
    int configuredPort = configuredPort(conf);
    String host =
        conf.getSocketAddr(
                YarnConfiguration.NM_BIND_HOST,
                YarnConfiguration.NM_ADDRESS,
                YarnConfiguration.DEFAULT_NM_ADDRESS,
                YarnConfiguration.DEFAULT_NM_PORT)
            .getHostString();
    org.apache.hadoop.fs.Path recoveryPath = getRecoveryPath();
    RecoveryStore store = new RecoveryStore(recoveryPath == null ? null : localPath(recoveryPath));
    Registry applications = new Registry(localDirs(conf), openFiles, store);
    applications.recover();
    registry = applications;

    BlockServer started =
        configuredPort == 0
            ? listenAgain(host, store.loadPort(), applications)
            : BlockServer.start(host, configuredPort, applications);
    server = started;
    store.savePort(started.port());
    ServiceMetrics figures = new ServiceMetrics(started, applications, openFiles);
    figures.publish();
    metrics = figures;
    Future<?> unused =
        sweeper.scheduleWithFixedDelay(
            openFiles::closeUnused, SWEEP_SECONDS, SWEEP_SECONDS, SECONDS);
    LOG.info("{} is listening on {}:{}", ServiceContract.NAME, host, started.port());
  }

  /** Prefers the port from before a restart, which running applications still fetch from. */
  private static BlockServer listenAgain(String host, int lastPort, Registry applications)
      throws IOException {
    if (lastPort != 0) {
      try {
        return BlockServer.start(host, lastPort, applications);
      } catch (IOException e) {
        LOG.warn(
            "Port {} is no longer free, so running applications must recompute their output on this node."
                + " Set {} to a reserved port to avoid this.",
            lastPort,
            PORT_KEY,
            e);
      }
    }
    return BlockServer.start(host, 0, applications);
  }

  private static int configuredPort(Configuration conf) {
    String value = conf.getTrimmed(PORT_KEY, "0");
    if (!value.matches("\\d{1,5}") || Integer.parseInt(value) > 65535) {
      throw new IllegalArgumentException(
          PORT_KEY + " is '" + value + "'. Give a port up to 65535, or 0 for any free one.");
    }
    return Integer.parseInt(value);
  }

  /** Read from the settings, because YARN's path handler is null under class-path isolation. */
  private static List<Path> localDirs(Configuration conf) {
    List<Path> dirs = new ArrayList<>();
    for (String dir :
        conf.getTrimmedStrings(
            YarnConfiguration.NM_LOCAL_DIRS, YarnConfiguration.DEFAULT_NM_LOCAL_DIRS)) {
      if (!dir.isEmpty()) {
        dirs.add(localPath(new org.apache.hadoop.fs.Path(dir)));
      }
    }
    return dirs;
  }

  private static Path localPath(org.apache.hadoop.fs.Path path) {
    return Paths.get(path.toUri().getPath());
  }

  @Override
  public ByteBuffer getMetaData() {
    return ServiceContract.metadata(requireNonNull(server, "the service has not started").port());
  }

  @Override
  public void initializeApplication(ApplicationInitializationContext context) {
    String id = context.getApplicationId().toString();
    try {
      byte[] secret = ServiceContract.secret(context.getApplicationDataForService());
      registry().register(new Registration(id, context.getUser(), secret));
    } catch (IllegalArgumentException e) {
      LOG.error("Cannot serve {}: {}", id, e.getMessage());
    }
  }

  @Override
  public void stopApplication(ApplicationTerminationContext context) {
    registry().remove(context.getApplicationId().toString());
  }

  private Registry registry() {
    return requireNonNull(registry, "the service has not started");
  }

  /** YARN also calls this after a failed start. The recovery state stays for the next one. */
  @Override
  protected void serviceStop() {
    sweeper.shutdown();
    ServiceMetrics published = metrics;
    if (published != null) {
      published.withdraw();
    }
    BlockServer listening = server;
    if (listening != null) {
      listening.close();
    }
    Registry applications = registry;
    if (applications != null) {
      applications.close();
    }
  }
}
