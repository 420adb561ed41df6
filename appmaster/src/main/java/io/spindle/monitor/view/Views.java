package io.spindle.monitor.view;

import static java.util.Objects.requireNonNull;

import io.spindle.conf.Redaction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest view of each thing, with a bound on how many of each kind are kept. Thread-safe. */
public final class Views {
  public static final int MOST_OF_A_KIND = 1000;

  /** A stage's tasks take far more room than anything else. */
  public static final int MOST_TASK_LISTS = 200;

  /** Bounds the memory that a hung file system can cost. */
  private static final int MOST_UNLOGGED = 20_000;

  private final Map<Class<?>, Map<String, Stamped>> byKind = new LinkedHashMap<>();
  private final ViewRedaction redaction;
  private long revision;

  /** Views that were pushed out before the event log had them. Null without a log. */
  private @Nullable List<View> unlogged;

  private long logged;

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
      Stamped oldest = requireNonNull(known.remove(known.keySet().iterator().next()));
      if (unlogged != null && oldest.revision > logged && unlogged.size() < MOST_UNLOGGED) {
        unlogged.add(oldest.view);
      }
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

  /** From now on, views that are pushed out wait for {@link #takeUnlogged}. */
  public synchronized void startLog() {
    unlogged = new ArrayList<>();
  }

  /** What has changed since the last call. */
  public synchronized List<View> takeUnlogged() {
    List<View> changed = Objects.requireNonNullElseGet(unlogged, ArrayList::new);
    changed.addAll(since(logged).views());
    logged = revision;
    startLog();
    return changed;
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
