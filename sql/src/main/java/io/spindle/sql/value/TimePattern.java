package io.spindle.sql.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.codec.ByteWriter;
import io.spindle.sql.type.Policies;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A datetime pattern in the dialect that the session has chosen. For one thread. */
public interface TimePattern {
  String format(long instant, ZoneId zone);

  /**
   * Null if the text does not match. Missing fields are those of 1970-01-01 00:00.
   *
   * @param zone the zone unless the text names one, or null for a local time
   */
  @Nullable Long parse(String text, @Nullable ZoneId zone);

  default void format(long instant, ZoneId zone, ByteWriter out) {
    byte[] text = format(instant, zone).getBytes(UTF_8);
    out.write(text, 0, text.length);
  }

  /** Like {@link #parse(String, ZoneId)}, for UTF-8. */
  default @Nullable Long parse(byte[] text, int from, int to, @Nullable ZoneId zone) {
    return parse(new String(text, from, to - from, UTF_8), zone);
  }

  /**
   * @param inRecords whether it is for CSV or JSON, whose legacy rules differ from functions'
   */
  static TimePattern forFormatting(String pattern, Policies.TimeParser dialect, boolean inRecords) {
    return dialect == Policies.TimeParser.LEGACY
        ? new LegacyTimePattern(pattern, inRecords)
        : DateTimePattern.forFormatting(pattern);
  }

  static TimePattern forParsing(String pattern, Policies.TimeParser dialect, boolean inRecords) {
    return switch (dialect) {
      case CORRECTED -> DateTimePattern.forParsing(pattern);
      case LEGACY -> new LegacyTimePattern(pattern, inRecords);
      case EXCEPTION ->
          new LegacyTimePattern(pattern, inRecords).watching(DateTimePattern.forParsing(pattern));
    };
  }
}
