package io.spindle.monitor;

import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.LogRedaction;
import io.spindle.conf.Redaction;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.event.EngineEvent;
import io.spindle.monitor.advice.Adviser;
import io.spindle.monitor.history.LogDirectory;
import io.spindle.monitor.history.LogWriter;
import io.spindle.monitor.tally.Recorder;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import io.spindle.monitor.web.Applications;
import io.spindle.monitor.web.Gate;
import io.spindle.monitor.web.WebServer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One application's pages, event log, progress and closing advice. Thread-safe. */
public final class Monitor implements AutoCloseable {
  public static final Setting<Boolean> PAGES =
      Setting.flag("spark.ui.enabled")
          .doc("Whether the driver serves its pages, REST API and metrics.")
          .defaultValue("true");

  public static final Setting<Optional<Integer>> PORT =
      Setting.integer("spark.ui.port")
          .doc(
              "The first port to try for the pages; 0 for any. Unless set, 4040 in local mode and any on YARN.")
          .check(port -> port >= 0 && port < 65_536, "it must be from 0 to 65535")
          .optional();

  public static final Setting<Integer> PORT_RETRIES =
      Setting.integer("spark.port.maxRetries")
          .doc("How many ports after spark.ui.port are tried.")
          .defaultValue("16");

  public static final Setting<Optional<Boolean>> EVENT_LOG =
      Setting.flag("spark.eventLog.enabled")
          .doc("Whether an event log is written. Unless set, true on YARN and false in local mode.")
          .optional();

  public static final Setting<Boolean> ADVICE =
      Setting.flag("spindle.advice.enabled")
          .doc(
              "Whether an application ends with a few lines on what cost it time, if anything did.")
          .defaultValue("true");

  /** Starts each line of the closing summary. */
  public static final String ADVICE_PREFIX = "Advice: ";

  private static final Logger LOG = LoggerFactory.getLogger(Monitor.class);
  private static final long TICK_MILLIS = 250;
  private static final long QUIET_MILLIS = 500;
  private static final long PAGES_MENTIONED_AFTER_MILLIS = 10_000;
  private static final int MOST_ADVICE_LINES = 4;

  private final Settings settings;
  private final long start = System.currentTimeMillis();
  private final Redaction redaction;
  private final Recorder recorder;
  private final ProgressLine line;
  private final CountDownLatch closing = new CountDownLatch(1);
  private final CompletableFuture<String> url = new CompletableFuture<>();
  private final List<Thread> threads = new CopyOnWriteArrayList<>();

  public Monitor(Settings settings) {
    this.settings = settings;
    this.redaction = new Redaction(settings);
    LogRedaction.follow(redaction);
    this.recorder = new Recorder(redaction);
    this.line = new ProgressLine(settings);
  }

  public void accept(EngineEvent event) {
    recorder.accept(event);
    if (event instanceof EngineEvent.JobEnded) {
      line.clear();
    }
  }

  /** Returns at once: all that takes time happens on other threads. */
  public void start(String applicationId, Hosting hosting) {
    recorder
        .views()
        .put(
            new View.App(
                applicationId,
                hosting.attempt(),
                settings.get(ApplicationSettings.NAME).orElse(""),
                hosting.user(),
                settings.get(ApplicationSettings.MASTER).orElse(""),
                start,
                0,
                hosting.containerBytes(),
                settings.asMap()));
    spawn("spindle-monitor", () -> watch(applicationId, hosting));
    if (settings.get(EVENT_LOG).orElse(hosting.containerBytes() > 0)) {
      // File systems need this class, which cannot be initialised once a short program is exiting.
      ShutdownHookManager.get();
      recorder.views().startLog();
      spawn("spindle-event-log", () -> keepLog(hosting));
    }
  }

  private void spawn(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    threads.add(thread);
    thread.start();
  }

  public Optional<String> url() {
    return Optional.of(url.join()).filter(found -> !found.isEmpty());
  }

  private void watch(String applicationId, Hosting hosting) {
    Gate gate = hosting.gate();
    try (WebServer server = serve(applicationId, hosting, gate)) {
      url.complete(
          server == null ? "" : "http://" + hosting.host() + ":" + server.port() + gate.query());
      hosting.report(new Hosting.Standing(url.join(), 0, ""));
      boolean mentioned = server == null || hosting.containerBytes() > 0;
      while (!isClosedWithin(TICK_MILLIS)) {
        if (!mentioned
            && System.currentTimeMillis() - start > PAGES_MENTIONED_AFTER_MILLIS
            && settings.get(ProgressLine.SHOWN)) {
          line.say("Pages: " + url.join());
          mentioned = true;
        }
        showProgress(hosting);
      }
      summarize(hosting);
    } finally {
      url.complete("");
    }
  }

  private @Nullable WebServer serve(String applicationId, Hosting hosting, Gate gate) {
    if (!settings.get(PAGES)) {
      return null;
    }
    Optional<String> unmet = PageProtection.unmetIn(settings);
    if (unmet.isPresent()) {
      LOG.warn(
          "Running without pages, because {}. The history command and reports still work.",
          unmet.get());
      return null;
    }
    Applications only =
        new Applications() {
          @Override
          public Map<String, View.App> list() {
            return Map.of(applicationId, recorder.views().app());
          }

          @Override
          public Optional<Views> find(String name) {
            return name.equals(applicationId) ? Optional.of(recorder.views()) : Optional.empty();
          }

          @Override
          public Optional<String> live() {
            return Optional.of(applicationId);
          }
        };
    try {
      return new WebServer(
          hosting.bindHost(),
          settings.get(PORT).orElse(hosting.containerBytes() > 0 ? 0 : 4040),
          settings.get(PORT_RETRIES),
          gate,
          only);
    } catch (IOException e) {
      LOG.warn(
          "Running without pages: {}. Set {} to 0 for any free port.", e.getMessage(), PORT.key());
      return null;
    }
  }

  private void showProgress(Hosting hosting) {
    float share = 0;
    // Under the line's lock, so that a job cannot end, and its program print, between the two
    // steps.
    synchronized (line) {
      Recorder.Progress job = recorder.progress().orElse(null);
      if (job != null && System.currentTimeMillis() - job.start() > QUIET_MILLIS) {
        share = (float) job.done() / Math.max(1, job.tasks());
        line.show(
            "%d of %d tasks, %s".formatted(job.done(), job.tasks(), redaction.of(job.job())),
            share);
      }
    }
    hosting.report(new Hosting.Standing(url.join(), share, ""));
  }

  private void summarize(Hosting hosting) {
    if (settings.get(ADVICE) && System.currentTimeMillis() - start >= Adviser.LEAST_MILLIS) {
      List<String> lines =
          Adviser.on(recorder.views()).stream()
              .limit(MOST_ADVICE_LINES)
              .map(
                  advice ->
                      (ADVICE_PREFIX + advice.finding() + " " + advice.remedy())
                          .replaceAll("\\p{Cntrl}", " "))
              .toList();
      lines.forEach(line::say);
      hosting.report(new Hosting.Standing(url.join(), 1, String.join("\n", lines)));
    }
  }

  private void keepLog(Hosting hosting) {
    try (LogDirectory directory = new LogDirectory(settings, hosting.hadoop())) {
      LogWriter log = new LogWriter(directory, recorder.views().app());
      directory.clean(settings);
      while (!isClosedWithin(1000)) {
        log.append(recorder.views());
      }
      log.finish(recorder.views());
    } catch (IOException | RuntimeException e) {
      LOG.warn(
          "The event log cannot be written ({}). Set {} to a place that can be, or {} to false.",
          String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
          LogDirectory.DIRECTORY.key(),
          EVENT_LOG.key());
    }
  }

  private boolean isClosedWithin(long millis) {
    try {
      return closing.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      return true;
    }
  }

  /** Waits for the last of the log and the advice, but not for a file system that hangs. */
  @Override
  public void close() {
    recorder.end(System.currentTimeMillis());
    closing.countDown();
    try {
      for (Thread thread : threads) {
        thread.join(TimeUnit.SECONDS.toMillis(20));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
