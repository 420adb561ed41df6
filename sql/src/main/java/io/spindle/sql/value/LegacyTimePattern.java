package io.spindle.sql.value;

import io.spindle.sql.type.Policies;
import io.spindle.sql.type.SqlErrors;
import java.math.BigDecimal;
import java.text.DateFormat;
import java.text.FieldPosition;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** A pattern of {@link SimpleDateFormat}, which reads as much of a text as it needs. */
@SuppressWarnings({"JavaUtilDate", "JdkObsolete"}) // The old classes are the point.
final class LegacyTimePattern implements TimePattern {

  private final String pattern;
  private final SimpleDateFormat format;
  private final boolean showsZone;

  /**
   * In records, the S's count this fraction of a second. Elsewhere they are milliseconds, and it is
   * 0.
   */
  private final int fractionDigits;

  private long parsedFraction;

  LegacyTimePattern(String pattern, boolean inRecords) {
    String letters = pattern.replaceAll("'[^']*'", "");
    this.pattern = pattern;
    this.showsZone = letters.matches("(?s).*[XZz].*");
    this.fractionDigits = inRecords ? (int) letters.chars().filter(c -> c == 'S').count() : 0;
    try {
      format = new SimpleDateFormat(pattern, Locale.US);
    } catch (IllegalArgumentException e) {
      throw SqlErrors.runtime(
          "INVALID_DATETIME_PATTERN.WITH_SUGGESTION",
          "'%s' is not a legacy datetime pattern. %s. Put plain text in single quotes.",
          pattern,
          e.getMessage());
    }
    GregorianCalendar calendar =
        new GregorianCalendar(TimeZone.getTimeZone("UTC"), Locale.US) {
          @Override
          public void set(int field, int value) {
            boolean isFraction = fractionDigits > 0 && field == Calendar.MILLISECOND;
            parsedFraction = isFraction ? value : parsedFraction;
            super.set(field, isFraction ? 0 : value);
          }
        };
    calendar.setGregorianChange(new Date(Long.MIN_VALUE));
    calendar.setLenient(inRecords);
    format.setCalendar(calendar);
  }

  @Override
  public String format(long instant, ZoneId zone) {
    format.setTimeZone(TimeZone.getTimeZone(showsZone ? zone : ZoneOffset.UTC));
    long micros = showsZone ? instant : DateTimes.toLocal(instant, zone);
    FieldPosition fraction = new FieldPosition(DateFormat.Field.MILLISECOND);
    StringBuffer text =
        format.format(new Date(Math.floorDiv(micros, 1000)), new StringBuffer(), fraction);
    if (fractionDigits > 0) {
      String digits =
          String.format(Locale.ROOT, "%06d", Math.floorMod(micros, DateTimes.SECOND))
              + "0".repeat(fractionDigits);
      text.replace(
          fraction.getBeginIndex(), fraction.getEndIndex(), digits.substring(0, fractionDigits));
    }
    return text.toString();
  }

  @Override
  public @Nullable Long parse(String text, @Nullable ZoneId zone) {
    format.setTimeZone(TimeZone.getTimeZone("UTC"));
    Date parsed = format.parse(text, new ParsePosition(0));
    if (parsed == null) {
      return null;
    }
    long micros =
        parsed.getTime() * 1000
            + BigDecimal.valueOf(parsedFraction * DateTimes.SECOND, fractionDigits).longValue();
    return showsZone || zone == null ? micros : DateTimes.toInstant(micros, zone);
  }

  /** The other pattern, made to fail on text that only this one accepts. */
  TimePattern watching(TimePattern corrected) {
    return new TimePattern() {
      @Override
      public String format(long instant, ZoneId zone) {
        return corrected.format(instant, zone);
      }

      @Override
      public @Nullable Long parse(String text, @Nullable ZoneId zone) {
        Long parsed = corrected.parse(text, zone);
        if (parsed == null && LegacyTimePattern.this.parse(text, zone) != null) {
          throw SqlErrors.runtime(
              "INCONSISTENT_BEHAVIOR_CROSS_VERSION.PARSE_DATETIME_BY_NEW_PARSER",
              "Only the legacy parser reads '%s' as '%s'. Set %s to LEGACY to accept it, or to CORRECTED to treat it as malformed.",
              text,
              pattern,
              Policies.TIME_PARSER.key());
        }
        return parsed;
      }
    };
  }
}
