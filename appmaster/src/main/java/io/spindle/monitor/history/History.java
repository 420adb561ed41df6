package io.spindle.monitor.history;

import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import io.spindle.monitor.web.Applications;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The applications of a folder of logs. Thread-safe. */
public final class History implements Applications {
  private static final Logger LOG = LoggerFactory.getLogger(History.class);
  private static final int MOST_LOADED = 8;
  private static final long REREAD_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final LogDirectory directory;
  private final Map<String, View.App> headings = new HashMap<>();
  private final Map<String, Loaded> loaded = new LinkedHashMap<>(16, 0.75f, true);

  private record Loaded(Views views, long time) {}

  public History(LogDirectory directory) {
    this.directory = directory;
  }

  /** A log that cannot be read is left out, with a warning. */
  @Override
  public synchronized Map<String, View.App> list() throws IOException {
    Map<String, View.App> apps = new LinkedHashMap<>();
    for (LogDirectory.Entry entry : directory.list()) {
      try {
        View.App app = headings.get(entry.name());
        app = app != null ? app : directory.read(entry, false).app();
        headings.put(entry.name(), app);
        apps.put(entry.name(), entry.finished() ? app.endedAt(entry.modified()) : app);
      } catch (IOException e) {
        LOG.warn("Leaving out {}: {}", entry.name(), e.getMessage());
      }
    }
    headings.keySet().retainAll(apps.keySet());
    return apps;
  }

  @Override
  public synchronized Optional<Views> find(String name) throws IOException {
    Loaded known = loaded.get(name);
    if (known == null
        || (known.views.app().end() == 0 && System.nanoTime() - known.time > REREAD_NANOS)) {
      Optional<LogDirectory.Entry> entry =
          directory.list().stream().filter(each -> each.name().equals(name)).findFirst();
      if (entry.isEmpty()) {
        return Optional.empty();
      }
      known = new Loaded(directory.read(entry.get(), true), System.nanoTime());
      loaded.put(name, known);
      if (loaded.size() > MOST_LOADED) {
        loaded.remove(loaded.keySet().iterator().next());
      }
    }
    return Optional.of(known.views);
  }
}
