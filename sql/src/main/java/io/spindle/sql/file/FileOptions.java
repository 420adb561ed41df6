package io.spindle.sql.file;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.sql.file.storage.Storage;
import io.spindle.sql.scope.AnalysisSettings;
import io.spindle.sql.value.NumberText;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The options of one read or write, and the session's settings behind them.
 *
 * @param given by names in any case
 */
public record FileOptions(Map<String, String> given, Settings settings, boolean isCaseSensitive) {
  public FileOptions {
    Map<String, String> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    copy.putAll(given);
    given = Collections.unmodifiableMap(copy);
  }

  public @Nullable String text(String option) {
    return given.get(option);
  }

  public static FileOptions of(Map<String, String> given, Settings settings) {
    return new FileOptions(given, settings, settings.get(AnalysisSettings.CASE_SENSITIVE));
  }

  public boolean flag(String option) {
    return flag(given, option, false);
  }

  public static boolean flag(Map<String, String> given, String option, boolean otherwise) {
    String value = given.getOrDefault(option, String.valueOf(otherwise));
    if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException(
          "The option %s must be true or false, not '%s'.".formatted(option, value));
    }
    return Boolean.parseBoolean(value);
  }

  public long number(String option, long otherwise) {
    String value = given.get(option);
    Long number = value == null ? Long.valueOf(otherwise) : NumberText.parseLong(value, false);
    if (number == null) {
      throw new IllegalArgumentException(
          "The option %s must be a whole number, not '%s'.".formatted(option, value));
    }
    return number;
  }

  /** An option that stands in for a setting, and is parsed like it. */
  public <T> T get(String option, Setting<T> setting) {
    String value = given.get(option);
    return (value == null ? settings : settings.with(setting.key(), value)).get(setting);
  }

  /** A column's name in the form in which names are compared. */
  public String keyOf(String name) {
    return isCaseSensitive() ? name : name.toLowerCase(Locale.ROOT);
  }

  /** Storage that sees the file system settings among the session's settings and the options. */
  public Storage storage(HadoopAccess hadoop) {
    Map<String, String> overrides = new HashMap<>(settings.asMap());
    overrides.putAll(given);
    overrides.keySet().removeIf(key -> !key.startsWith("fs.") && !key.startsWith("dfs."));
    return new Storage(hadoop, overrides);
  }
}
