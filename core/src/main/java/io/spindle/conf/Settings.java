package io.spindle.conf;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** An application's settings, as text by key. */
public final class Settings {
  private final Map<String, String> values;

  public Settings(Map<String, String> values) {
    this.values = Collections.unmodifiableMap(new TreeMap<>(values));
  }

  public <T> T get(Setting<T> setting) {
    return setting.readFrom(this);
  }

  public boolean isSet(Setting<?> setting) {
    return setting.keys().stream().anyMatch(values::containsKey);
  }

  public Settings with(String key, String value) {
    Map<String, String> changed = new HashMap<>(values);
    changed.put(key, value);
    return new Settings(changed);
  }

  /** The entries whose key starts with {@code prefix}, by the rest of their key. */
  public Map<String, String> withPrefix(String prefix) {
    Map<String, String> found = new TreeMap<>();
    values.forEach(
        (key, value) -> {
          if (key.startsWith(prefix)) {
            found.put(key.substring(prefix.length()), value);
          }
        });
    return found;
  }

  public Map<String, String> asMap() {
    return values;
  }
}
