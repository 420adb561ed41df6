package io.spindle.monitor.view;

import io.spindle.conf.Redaction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The latest view of each thing, with a bound on how many of each kind are kept. Thread-safe. */
public final class Views {
  public static final int MOST_OF_A_KIND = 1000;

  /** A stage's tasks take far more room than anything else. */
  public static final int MOST_TASK_LISTS = 200;

  private final Map<Class<?>, Map<String, Stamped>> byKind = new LinkedHashMap<>();
  private final ViewRedaction redaction;
  private long revision;

  private record Stamped(View view, long revision) {}

  /**
   * @param revision to ask for next time
   */
  public record Changes(long revision, List<View> views) {}

  public Views(Redaction redaction) {
    this.redaction = new ViewRedaction(redaction);
  }

  /** All that pages, logs, reports and advice show comes in here, and loses its secrets. */
  public void put(View view) {
    keep(redaction.of(view));
  }

  private synchronized void keep(View view) {
    Map<String, Stamped> known =
        byKind.computeIfAbsent(view.getClass(), kind -> new LinkedHashMap<>());
    // What has not changed for longest goes first.
    known.remove(view.key());
    known.put(view.key(), new Stamped(view, ++revision));
    if (known.size() > (view instanceof View.Tasks ? MOST_TASK_LISTS : MOST_OF_A_KIND)) {
      known.remove(known.keySet().iterator().next());
    }
  }

  /** In the order in which they last changed. */
  public synchronized <V extends View> List<V> all(Class<V> kind) {
    return byKind.getOrDefault(kind, Map.of()).values().stream()
        .map(stamped -> kind.cast(stamped.view))
        .toList();
  }

  public synchronized <V extends View> Optional<V> find(Class<V> kind, String key) {
    return Optional.ofNullable(byKind.getOrDefault(kind, Map.of()).get(key))
        .map(stamped -> kind.cast(stamped.view));
  }

  public View.App app() {
    return all(View.App.class).get(0);
  }

  public synchronized Changes since(long seen) {
    return new Changes(
        revision,
        byKind.values().stream()
            .flatMap(known -> known.values().stream())
            .filter(stamped -> stamped.revision > seen)
            .map(Stamped::view)
            .toList());
  }
}
