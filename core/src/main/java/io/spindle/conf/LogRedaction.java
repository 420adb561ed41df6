package io.spindle.conf;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.Property;
import org.apache.logging.log4j.core.impl.DefaultLogEventFactory;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.SimpleMessage;
import org.jspecify.annotations.Nullable;

/**
 * Redacts every log event as it is made, so whatever appenders and layouts a user has configured.
 * log4j2.component.properties names this class.
 */
public final class LogRedaction extends DefaultLogEventFactory {
  private static final String KEY = Redaction.class.getName();

  /** Has this process's log follow an application's settings. */
  public static void follow(Settings settings) {
    follow(new Redaction(settings));
  }

  /** The same, for a redaction that others use too, and that will {@link #learn}. */
  public static void follow(Redaction redaction) {
    LogManager.getContext(false).putObject(KEY, redaction);
  }

  /** Takes note of a setting that the program has set while it runs. */
  public static void learn(String key, String value) {
    if (LogManager.getContext(false).getObject(KEY) instanceof Redaction chosen) {
      chosen.learn(key, value);
    }
  }

  /** For text that reaches the log by another way, such as standard error. */
  public static Redaction current() {
    return LogManager.getContext(false).getObject(KEY) instanceof Redaction chosen
        ? chosen
        : Redaction.DEFAULT;
  }

  @Override
  public LogEvent createEvent(
      String logger,
      Marker marker,
      String caller,
      Level level,
      Message message,
      List<Property> properties,
      @Nullable Throwable thrown) {
    return createEvent(logger, marker, caller, null, level, message, properties, thrown);
  }

  @Override
  public LogEvent createEvent(
      String logger,
      Marker marker,
      String caller,
      @Nullable StackTraceElement location,
      Level level,
      Message message,
      List<Property> properties,
      @Nullable Throwable thrown) {
    Redaction redaction = current();
    String text = String.valueOf(message.getFormattedMessage());
    String clean = redaction.of(text);
    return super.createEvent(
        logger,
        marker,
        caller,
        location,
        level,
        clean.equals(text) ? message : new SimpleMessage(clean),
        properties,
        thrown == null ? null : redacted(thrown, redaction, new IdentityHashMap<>()));
  }

  /** The exception itself, or a copy of it if it or one behind it tells a secret. */
  public static Throwable redacted(Throwable thrown) {
    return redacted(thrown, current(), new IdentityHashMap<>());
  }

  private static Throwable redacted(
      Throwable thrown, Redaction redaction, Map<Throwable, Throwable> seen) {
    Throwable known = seen.putIfAbsent(thrown, new Redacted("(circular reference)", null));
    if (known != null) {
      return known;
    }
    String text = textOf(thrown);
    String clean = redaction.of(text);
    Throwable cause = thrown.getCause();
    Throwable copy = new Redacted(clean, cause == null ? null : redacted(cause, redaction, seen));
    boolean isClean = clean.equals(text) && !(copy.getCause() instanceof Redacted);
    for (Throwable suppressed : thrown.getSuppressed()) {
      Throwable shown = redacted(suppressed, redaction, seen);
      copy.addSuppressed(shown);
      isClean &= !(shown instanceof Redacted);
    }
    copy.setStackTrace(thrown.getStackTrace());
    seen.put(thrown, isClean ? thrown : copy);
    return isClean ? thrown : copy;
  }

  /** An exception's text comes from the program's code, which may fail in its turn. */
  private static String textOf(Throwable thrown) {
    try {
      return thrown.getClass().getName() + ": " + thrown.getLocalizedMessage();
    } catch (RuntimeException | StackOverflowError e) {
      return thrown.getClass().getName();
    }
  }

  private static final class Redacted extends Exception {
    Redacted(String text, @Nullable Throwable cause) {
      super(text, cause);
    }
  }
}
