package io.spindle.monitor.tally;

import io.spindle.catalog.KeyAdvice;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Keeps secrets out of what is shown and logged. */
public final class Redaction {
  public static final Setting<Optional<Pattern>> KEYS =
      Setting.text("spark.redaction.regex")
          .doc(
              "Settings whose key or value this matches are hidden on pages and in event logs, besides those that look secret.")
          .map(Pattern::compile)
          .optional();

  static final String HIDDEN = "*********(redacted)";

  private static final int MAX_TEXT = 8_000;
  private static final int SHORTEST_SECRET = 6;
  private static final Pattern IN_TEXT =
      Pattern.compile(
          "(?i)((?:password|secret|token)=|://[^/:@\\s]{0,100}:(?=[^/@\\s]{0,200}@))[^&;@\\s]+");

  private final Map<String, String> shown = new TreeMap<>();
  private final List<String> secrets = new ArrayList<>();

  public Redaction(Settings settings) {
    Predicate<String> chosen = settings.get(KEYS).map(Pattern::asPredicate).orElse(text -> false);
    settings
        .asMap()
        .forEach(
            (key, value) -> {
              boolean hidden =
                  KeyAdvice.looksSecret(key + "=" + value)
                      || chosen.test(key)
                      || chosen.test(value);
              shown.put(key, hidden ? HIDDEN : value);
              if (hidden && value.length() >= SHORTEST_SECRET) {
                secrets.add(value);
              }
            });
  }

  public Map<String, String> settings() {
    return shown;
  }

  /** The start of a message, without the hidden settings' values or the passwords of URLs. */
  String of(String text) {
    String clean = text;
    for (String secret : secrets) {
      clean = clean.replace(secret, HIDDEN);
    }
    clean = clean.length() > MAX_TEXT ? clean.substring(0, MAX_TEXT) + "\n[...]" : clean;
    return clean.isEmpty() ? clean : IN_TEXT.matcher(clean).replaceAll("$1" + HIDDEN);
  }
}
