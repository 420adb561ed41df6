package io.spindle.conf;

import static io.spindle.secret.Secrets.HIDDEN;

import io.spindle.secret.Secrets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps secrets out of all that is shown or logged: those that {@link Secrets} recognises, the
 * values of an application's secret settings wherever they turn up, and what its user names.
 */
public final class Redaction {
  static final Setting<Optional<Pattern>> KEYS =
      pattern(
          "spark.redaction.regex",
          "Settings and options whose key or value this matches are hidden, besides those that look secret.");

  static final Setting<Optional<Pattern>> OPTIONS =
      pattern("spark.sql.redaction.options.regex", "More of the same.");

  static final Setting<Optional<Pattern>> TEXT =
      pattern(
          "spark.redaction.string.regex",
          "What this matches is hidden in plans, pages, event logs and logs.");

  static final Setting<Optional<Pattern>> SQL_TEXT =
      pattern("spark.sql.redaction.string.regex", "More of the same.");

  /** Knows no settings. */
  public static final Redaction DEFAULT = new Redaction(new Settings(Map.of()));

  /** A shorter value would be found in too many texts that are no secret. */
  private static final int SHORTEST_SECRET = 6;

  private static final int LONGEST_REMEMBERED = 2000;
  private static final int MOST_REMEMBERED = 1000;

  /** Each job, stage and task repeats the same few texts, and the search costs more than a task. */
  private final Map<String, String> searched = new ConcurrentHashMap<>();

  private final List<Pattern> keys;
  private final List<Pattern> parts;
  private volatile List<String> values = List.of();

  public Redaction(Settings settings) {
    keys = Stream.of(KEYS, OPTIONS).flatMap(each -> settings.get(each).stream()).toList();
    parts = Stream.of(TEXT, SQL_TEXT).flatMap(each -> settings.get(each).stream()).toList();
    settings.asMap().forEach(this::learn);
  }

  /** Hides the secrets of one more setting from now on. */
  synchronized void learn(String key, String value) {
    List<String> found = new ArrayList<>(Secrets.in(value));
    // Of a URL with a password, the rest may be shown elsewhere.
    if (isSecret(key, found.isEmpty() ? value : "")) {
      found.add(value);
    }
    found.removeIf(each -> each.length() < SHORTEST_SECRET || HIDDEN.contains(each));
    if (!found.isEmpty()) {
      values =
          Stream.concat(values.stream(), found.stream())
              .distinct()
              .sorted(Comparator.comparingInt(String::length).reversed())
              .toList();
    }
  }

  private static Setting<Optional<Pattern>> pattern(String key, String doc) {
    return Setting.text(key).doc(doc).map(Pattern::compile).optional();
  }

  public boolean isSecret(String key, String value) {
    return Secrets.isSecret(key, value)
        || keys.stream()
            .anyMatch(chosen -> chosen.matcher(key).find() || chosen.matcher(value).find());
  }

  /** The value of a setting or an option, as it may be shown. */
  public String of(String key, String value) {
    return isSecret(key, value) ? HIDDEN : of(value);
  }

  /** In the order of the keys. */
  public Map<String, String> of(Map<String, String> entries) {
    Map<String, String> shown = new TreeMap<>(entries);
    shown.replaceAll(this::of);
    return shown;
  }

  public String of(String text) {
    String clean = text;
    for (String value : values) {
      clean = clean.replace(value, HIDDEN);
    }
    for (Pattern part : parts) {
      clean = part.matcher(clean).replaceAll(HIDDEN);
    }
    if (clean.length() > LONGEST_REMEMBERED) {
      return Secrets.hide(clean);
    } else if (searched.size() >= MOST_REMEMBERED) {
      searched.clear();
    }
    return searched.computeIfAbsent(clean, Secrets::hide);
  }
}
