package io.spindle.sql.session;

import io.spindle.conf.Setting;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Replaces {@code ${name}} in SQL text with the value of a setting, before the text is parsed. */
public final class Variables {
  public static final Setting<Boolean> ENABLED =
      Setting.flag("spark.sql.variable.substitute")
          .doc(
              "Whether `${name}` in SQL text stands for that setting's value, and `${env:NAME}` and `${system:name}` for the driver's variable and property.")
          .defaultValue("true");

  private static final Pattern REFERENCE = Pattern.compile("\\$\\{(?:(\\w+):)?([^\\s}]+)}");

  /** What values that refer to each other may grow to. */
  private static final int MAX_EXPANSIONS = 100_000;

  private final SessionSettings settings;
  private final Set<String> open = new HashSet<>();
  private int expansions;

  private Variables(SessionSettings settings) {
    this.settings = settings;
  }

  public static String substitute(String text, SessionSettings settings) {
    return text.contains("${") && settings.current().get(ENABLED)
        ? new Variables(settings).expand(text)
        : text;
  }

  private String expand(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(
            reference ->
                Matcher.quoteReplacement(
                    valueOf(reference.group(), reference.group(1), reference.group(2))));
  }

  private String valueOf(String reference, @Nullable String prefix, String name) {
    String value =
        switch (prefix == null ? "spark" : prefix) {
          case "spark", "sparkconf", "hivevar", "hiveconf" ->
              Objects.requireNonNullElse(settings.get(name), "");
          case "env" -> System.getenv(name);
          case "system" -> System.getProperty(name);
          default -> null;
        };
    if (value == null) {
      return reference;
    }
    if (!open.add(reference) || ++expansions > MAX_EXPANSIONS) {
      throw new IllegalArgumentException(
          "The value of "
              + reference
              + " refers to itself, or to too many others. Change that setting.");
    }
    String expanded = expand(value);
    open.remove(reference);
    return expanded;
  }
}
