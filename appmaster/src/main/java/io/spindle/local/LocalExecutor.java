package io.spindle.local;

import io.spindle.backend.BackendContext;
import io.spindle.backend.ExecutorShape;
import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.driver.ClusterEvents;
import io.spindle.driver.ExecutorSource;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.executor.Executor;
import io.spindle.executor.ExecutorSetup;
import io.spindle.memory.MemoryLayout;
import io.spindle.monitor.Hosting;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.yarn.launch.YarnConfigurations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one executor of local mode. */
public final class LocalExecutor implements ExecutorSource {
  public static final Setting<List<String>> LOCAL_DIRS =
      Setting.list("spark.local.dir")
          .doc(
              "Directories for shuffle output and spills in local mode. On YARN they are the NodeManager's.")
          .derivedDefault(
              "java.io.tmpdir", settings -> List.of(System.getProperty("java.io.tmpdir")));

  private static final Logger LOG = LoggerFactory.getLogger(LocalExecutor.class);
  private static final String ID = ExecutorInfo.DRIVER;
  private static final String HOST = "localhost";

  private final BackendContext context;
  private final int cores;
  private final String applicationId = "local-" + System.currentTimeMillis();
  private final List<Path> directories = new ArrayList<>();
  private @Nullable Executor executor;

  LocalExecutor(BackendContext context, int cores) {
    this.context = context;
    this.cores = cores;
  }

  @Override
  public void start(ClusterEvents driver) {
    ExecutorInfo info =
        new ExecutorInfo(
            ID,
            HOST,
            ApplicationSettings.taskSlots(cores, context.settings()),
            new BlockLocation(HOST, HOST, 0, "blocks", false),
            MemoryLayout.factsOfThisJvm(context.settings(), "", ""));
    try {
      context.settings().get(LOCAL_DIRS).forEach(this::createDirectory);
      ExecutorSetup setup =
          new ExecutorSetup(
              info,
              context.settings(),
              directories,
              context.filesDirectory(),
              context.codecs().classLoader(),
              null);
      executor = new Executor(setup, message -> driver.received(ID, message));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    driver.executorAdded(info, executor::receive);
  }

  private void createDirectory(String parent) {
    try {
      // Readable by its owner alone, since it holds the application's data.
      directories.add(
          Files.createTempDirectory(
              Files.createDirectories(Path.of(parent)).toRealPath(), "spindle-"));
    } catch (IOException e) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "Cannot create a directory in %s (%s). Set %s to one that can be written to."
              .formatted(parent, e, LOCAL_DIRS.key()),
          e);
    }
  }

  @Override
  public String applicationId() {
    return applicationId;
  }

  @Override
  public ExecutorShape executorShape(Settings settings) {
    return new ExecutorShape(
        MemoryLayout.of(Runtime.getRuntime().maxMemory(), settings).maxExecution(),
        cores,
        expectedSlots());
  }

  @Override
  public Hosting hosting() {
    return () -> YarnConfigurations.ofThisMachine(context.settings());
  }

  @Override
  public int expectedSlots() {
    return cores;
  }

  @Override
  public void close() {
    if (executor != null) {
      executor.close();
    }
    for (Path directory : directories) {
      try {
        Files.deleteIfExists(directory);
      } catch (IOException e) {
        LOG.warn("Cannot delete {}: {}", directory, e.toString());
      }
    }
  }
}
