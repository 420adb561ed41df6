package org.apache.spark;

import io.spindle.conf.Bytes;
import io.spindle.conf.Durations;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import scala.Option;
import scala.Tuple2;

/** Reads settings as text, numbers, times and sizes. */
public interface ReadOnlySparkConf {
  Option<String> getOption(String key);

  Tuple2<String, String>[] getAll();

  default Map<String, String> getAllAsJavaMap() {
    Map<String, String> all = new HashMap<>();
    for (Tuple2<String, String> entry : getAll()) {
      all.put(entry._1(), entry._2());
    }
    return all;
  }

  boolean contains(String key);

  /** Throws NoSuchElementException if the key is not set. */
  default String get(String key) {
    Option<String> value = getOption(key);
    if (value.isEmpty()) {
      throw new NoSuchElementException(key + " is not set.");
    }
    return value.get();
  }

  default String get(String key, String fallback) {
    return contains(key) ? get(key) : fallback;
  }

  default int getInt(String key, int fallback) {
    return parse(key, get(key, String.valueOf(fallback)), Integer::valueOf);
  }

  default long getLong(String key, long fallback) {
    return parse(key, get(key, String.valueOf(fallback)), Long::valueOf);
  }

  default double getDouble(String key, double fallback) {
    return parse(key, get(key, String.valueOf(fallback)), Double::valueOf);
  }

  default boolean getBoolean(String key, boolean fallback) {
    String text = get(key, String.valueOf(fallback)).trim();
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException(
          key + " cannot be '" + text + "': it must be true or false.");
    }
    return Boolean.parseBoolean(text);
  }

  default long getTimeAsSeconds(String key) {
    return getTimeAsSeconds(key, get(key));
  }

  default long getTimeAsSeconds(String key, String fallback) {
    return parse(key, get(key, fallback), text -> Durations.parse(text, ChronoUnit.SECONDS))
        .toSeconds();
  }

  default long getTimeAsMs(String key) {
    return getTimeAsMs(key, get(key));
  }

  default long getTimeAsMs(String key, String fallback) {
    return parse(key, get(key, fallback), text -> Durations.parse(text, ChronoUnit.MILLIS))
        .toMillis();
  }

  default long getSizeAsBytes(String key) {
    return getSizeAsBytes(key, get(key));
  }

  default long getSizeAsBytes(String key, long fallback) {
    return getSizeAsBytes(key, String.valueOf(fallback));
  }

  default long getSizeAsBytes(String key, String fallback) {
    return size(key, fallback, Bytes.ONE);
  }

  default long getSizeAsKb(String key) {
    return getSizeAsKb(key, get(key));
  }

  default long getSizeAsKb(String key, String fallback) {
    return size(key, fallback, Bytes.KIB);
  }

  default long getSizeAsMb(String key) {
    return getSizeAsMb(key, get(key));
  }

  default long getSizeAsMb(String key, String fallback) {
    return size(key, fallback, Bytes.MIB);
  }

  default long getSizeAsGb(String key) {
    return getSizeAsGb(key, get(key));
  }

  default long getSizeAsGb(String key, String fallback) {
    return size(key, fallback, Bytes.GIB);
  }

  private long size(String key, String fallback, Bytes unit) {
    return parse(key, get(key, fallback), text -> Bytes.parse(text, unit)).count() / unit.count();
  }

  private static <T> T parse(
      String key, String text, java.util.function.Function<String, T> parser) {
    try {
      return parser.apply(text.trim());
    } catch (IllegalArgumentException e) {
      throw new NumberFormatException(key + " cannot be '" + text + "': " + e.getMessage());
    }
  }
}
