package io.spindle.conf;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** One setting: its keys, type, default and documentation. */
public final class Setting<T> {
  private final List<String> keys;
  private final String doc;
  private final String defaultDescription;
  private final Function<String, T> parser;
  private final Function<Settings, T> fallback;

  private Setting(
      Builder<?> declaration,
      String defaultDescription,
      Function<String, T> parser,
      Function<Settings, T> fallback) {
    this.keys = List.copyOf(declaration.keys);
    this.doc = declaration.doc;
    this.defaultDescription = defaultDescription;
    this.parser = parser;
    this.fallback = fallback;
  }

  public static Builder<String> text(String key) {
    return new Builder<>(key, String::trim);
  }

  /** A comma-separated list. */
  public static Builder<List<String>> list(String key) {
    return new Builder<>(
        key,
        text ->
            Arrays.stream(text.split(","))
                .map(String::trim)
                .filter(item -> !item.isEmpty())
                .toList());
  }

  public static Builder<Integer> integer(String key) {
    return new Builder<>(key, text -> Integer.valueOf(text.trim()));
  }

  public static Builder<Double> decimal(String key) {
    return new Builder<>(key, Double::valueOf);
  }

  public static Builder<Double> fraction(String key) {
    return decimal(key).check(value -> value >= 0 && value <= 1, "it must be between 0 and 1");
  }

  public static Builder<Boolean> flag(String key) {
    return text(key)
        .check(
            text -> text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"),
            "it must be true or false")
        .map(Boolean::valueOf);
  }

  /** A size, in which a bare number counts {@code unit}s. */
  public static Builder<Bytes> bytes(String key, Bytes unit) {
    return new Builder<>(key, text -> Bytes.parse(text, unit));
  }

  /** A time, in which a bare number counts {@code unit}s. */
  public static Builder<Duration> duration(String key, ChronoUnit unit) {
    return new Builder<>(key, text -> Durations.parse(text, unit));
  }

  public String key() {
    return keys.get(0);
  }

  /** The current key, then the older ones that Spark had for it. */
  public List<String> keys() {
    return keys;
  }

  public String doc() {
    return doc;
  }

  public String defaultDescription() {
    return defaultDescription;
  }

  T readFrom(Settings settings) {
    for (String key : keys) {
      String text = settings.asMap().get(key);
      if (text != null) {
        return parse(key, text);
      }
    }
    return fallback.apply(settings);
  }

  private T parse(String key, String text) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      String reason =
          e instanceof NumberFormatException
              ? "it must be a number of the right kind"
              : e.getMessage();
      throw new SpindleException(
          ErrorCode.INVALID_SETTING, "%s cannot be '%s': %s.".formatted(key, text, reason), e);
    }
  }

  /** Declares a setting; giving the default ends the declaration. */
  public static final class Builder<T> {
    private final List<String> keys = new ArrayList<>();
    private Function<String, T> parser;
    private String doc = "";

    private Builder(String key, Function<String, T> parser) {
      this.keys.add(key);
      this.parser = parser;
    }

    public Builder<T> alsoKnownAs(String olderKey) {
      keys.add(olderKey);
      return this;
    }

    public Builder<T> doc(String doc) {
      this.doc = doc;
      return this;
    }

    /** Refuses values that break a rule, worded like "it must be positive". */
    public Builder<T> check(Predicate<T> valid, String rule) {
      parser =
          parser.andThen(
              value -> {
                if (!valid.test(value)) {
                  throw new IllegalArgumentException(rule);
                }
                return value;
              });
      return this;
    }

    /** Converts the value; {@code conversion} refuses one by throwing IllegalArgumentException. */
    public <R> Builder<R> map(Function<T, R> conversion) {
      Builder<R> converted = new Builder<>(keys.get(0), parser.andThen(conversion)).doc(doc);
      keys.stream().skip(1).forEach(converted::alsoKnownAs);
      return converted;
    }

    public Setting<T> defaultValue(String text) {
      T value = parser.apply(text);
      return derivedDefault(text, settings -> value);
    }

    public Setting<T> derivedDefault(String description, Function<Settings, T> derivation) {
      return new Setting<>(this, description, parser, derivation);
    }

    public Setting<Optional<T>> optional() {
      return new Setting<>(
          this, "none", parser.andThen(Optional::of), settings -> Optional.empty());
    }
  }
}
