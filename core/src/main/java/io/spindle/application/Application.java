package io.spindle.application;

import io.spindle.backend.Backend;
import io.spindle.backend.BackendContext;
import io.spindle.backend.BackendProvider;
import io.spindle.backend.ExecutorShape;
import io.spindle.checkpoint.Checkpoints;
import io.spindle.codec.ClassRegistry;
import io.spindle.codec.Codecs;
import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Settings;
import io.spindle.error.Unchecked;
import io.spindle.event.EngineEvent;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.LineageIds;
import io.spindle.lineage.Node;
import io.spindle.shared.AccumulatorUpdate;
import io.spindle.shared.Broadcasts;
import io.spindle.status.ListenerBus;
import io.spindle.status.NamedAccumulators;
import io.spindle.status.StatusStore;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.spark.SparkException;

/** One run of a program: its settings, its backend, and what the driver keeps about its RDDs. */
public final class Application implements AutoCloseable {
  private final long startTime = System.currentTimeMillis();
  private final LineageIds ids = new LineageIds();
  private final LocalProperties properties = new LocalProperties();
  private final AtomicBoolean stopped = new AtomicBoolean();
  private final AtomicInteger queries = new AtomicInteger();
  private final Settings settings;
  private final String master;
  private final String name;
  private final StatusStore status;
  private final ListenerBus listeners;
  private final Backend backend;
  private final Broadcasts broadcasts;
  private final HadoopAccess hadoop;
  private final AddedFiles files;
  private final NodeCatalog catalog;
  private final Checkpoints checkpoints;
  private final Jobs jobs;

  /** Starts the backend that the master URL names. */
  public Application(Settings settings) {
    this.settings = settings;
    this.master =
        settings
            .get(ApplicationSettings.MASTER)
            .orElseThrow(() -> missing("A master URL", "setMaster or --master"));
    this.name =
        settings
            .get(ApplicationSettings.NAME)
            .orElseThrow(() -> missing("An application name", "setAppName or --name"));
    ClassLoader loader =
        Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), Application.class.getClassLoader());
    BackendProvider provider = providerFor(master, loader);
    ClassRegistry classes = new ClassRegistry();
    Codecs codecs = new Codecs(settings, loader, classes);
    StatusStore store = new StatusStore();
    ListenerBus bus = new ListenerBus(settings, loader);
    this.status = store;
    this.listeners = bus;
    FilesDirectory directory = new FilesDirectory(settings);
    NamedAccumulators accumulators = new NamedAccumulators();
    Consumer<EngineEvent> events =
        event -> {
          accumulators.reportAfter(event, this::report);
          store.accept(event);
          bus.accept(event);
        };
    try {
      this.backend =
          provider.start(
              master,
              new BackendContext(
                  settings,
                  codecs,
                  classes,
                  events,
                  update -> AccumulatorUpdate.offer(update, accumulators::changed),
                  directory.path()));
    } catch (Throwable e) {
      directory.close();
      throw e;
    }
    this.broadcasts = new Broadcasts(backend, codecs);
    this.hadoop = new HadoopAccess(settings, loader, backend, broadcasts);
    this.files = new AddedFiles(directory, backend, broadcasts, hadoop, isLocal());
    this.catalog = new NodeCatalog(backend, listeners);
    this.checkpoints = new Checkpoints(hadoop);
    this.jobs = new Jobs(backend, codecs, properties, checkpoints, stopped::get);
    try {
      files.addConfigured(settings, loader);
      listeners.applicationStarted(name, id(), startTime, user());
    } catch (Throwable e) {
      close();
      throw e;
    }
  }

  private static RuntimeException missing(String what, String remedy) {
    return Unchecked.rethrow(new SparkException(what + " must be set, with " + remedy + "."));
  }

  private static BackendProvider providerFor(String master, ClassLoader loader) {
    for (BackendProvider provider : ServiceLoader.load(BackendProvider.class, loader)) {
      if (provider.accepts(master)) {
        return provider;
      }
    }
    throw Unchecked.rethrow(
        new SparkException(
            "Could not parse Master URL: '"
                + master
                + "'. Spindle runs on local, local[N], local[*], local[N,F] and yarn."));
  }

  public String id() {
    return backend.applicationId();
  }

  public String name() {
    return name;
  }

  public String master() {
    return master;
  }

  public boolean isLocal() {
    return master.equals("local") || master.startsWith("local[");
  }

  public long startTime() {
    return startTime;
  }

  public String user() {
    return processUser();
  }

  public static String processUser() {
    return Objects.requireNonNullElse(System.getenv("SPARK_USER"), System.getProperty("user.name"));
  }

  public Settings settings() {
    return settings;
  }

  /** The numbering for a new source of records, which a stopped application refuses. */
  public LineageIds ids() {
    requireRunning(stopped.get());
    return ids;
  }

  public LocalProperties properties() {
    return properties;
  }

  public Jobs jobs() {
    return jobs;
  }

  public NodeCatalog catalog() {
    return catalog;
  }

  public Checkpoints checkpoints() {
    return checkpoints;
  }

  public Broadcasts broadcasts() {
    requireRunning(stopped.get());
    return broadcasts;
  }

  public HadoopAccess hadoop() {
    return hadoop;
  }

  public AddedFiles files() {
    return files;
  }

  /** Tells the pages and the event log. */
  public void report(EngineEvent event) {
    backend.report(event);
  }

  public int nextQueryId() {
    return queries.getAndIncrement();
  }

  public Optional<String> pages() {
    return backend.pages();
  }

  public StatusStore status() {
    return status;
  }

  public ListenerBus listeners() {
    return listeners;
  }

  public int defaultParallelism() {
    requireRunning(stopped.get());
    return settings
        .get(ApplicationSettings.DEFAULT_PARALLELISM)
        .orElseGet(backend::defaultParallelism);
  }

  public ExecutorShape executorShape() {
    return backend.executorShape();
  }

  /** The hosts on which a partition is cached or its input lies. */
  public List<String> preferredHosts(Node<?> node, int partition) {
    node.partitionCount();
    return backend.preferredHosts(node, partition);
  }

  public boolean isStopped() {
    return stopped.get();
  }

  static void requireRunning(boolean stopped) {
    if (stopped) {
      throw new IllegalStateException(
          "Cannot work with a stopped SparkContext. Make a new one, and new RDDs from it.");
    }
  }

  @Override
  public void close() {
    if (stopped.compareAndSet(false, true)) {
      try {
        backend.close();
      } finally {
        listeners.applicationEnded();
        files.close();
      }
    }
  }
}
