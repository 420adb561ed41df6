package io.spindle.sql.file;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.LongUnaryOperator;

/**
 * Dates and timestamps that were written in the hybrid Julian and Gregorian calendar, as Spark 2
 * and Hive did. They are read as the same year, month, day and time of day.
 */
public final class LegacyCalendar {
  private static final long MILLIS_PER_DAY = 86_400_000;
  public static final long FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15).toEpochDay();

  /** Before 1900 the old and the new Java library also disagree on time zones. */
  public static final long FIRST_AGREED_MICROS =
      LocalDate.of(1900, 1, 1).toEpochDay() * MILLIS_PER_DAY * 1000;

  private LegacyCalendar() {}

  public static LongUnaryOperator days() {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
    return day ->
        day >= FIRST_GREGORIAN_DAY ? day : dateAt(day * MILLIS_PER_DAY, calendar).toEpochDay();
  }

  public static LongUnaryOperator micros(ZoneId zone) {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
    return micros -> {
      if (micros >= FIRST_AGREED_MICROS) {
        return micros;
      }
      LocalDateTime local =
          dateAt(Math.floorDiv(micros, 1000), calendar)
              .atTime(
                  calendar.get(Calendar.HOUR_OF_DAY),
                  calendar.get(Calendar.MINUTE),
                  calendar.get(Calendar.SECOND));
      return local.atZone(zone).toEpochSecond() * 1_000_000 + Math.floorMod(micros, 1_000_000);
    };
  }

  /** The inverse of {@link #days}. The ten days that 1582 skipped become the day after them. */
  public static LongUnaryOperator toDays() {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
    return day ->
        day >= FIRST_GREGORIAN_DAY
            ? day
            : Math.floorDiv(
                millisAt(LocalDate.ofEpochDay(day).atStartOfDay(), calendar), MILLIS_PER_DAY);
  }

  /** The inverse of {@link #micros}. */
  public static LongUnaryOperator toMicros(ZoneId zone) {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
    return micros -> {
      if (micros >= FIRST_AGREED_MICROS) {
        return micros;
      }
      Instant second = Instant.ofEpochSecond(Math.floorDiv(micros, 1_000_000));
      return millisAt(LocalDateTime.ofInstant(second, zone), calendar) * 1000
          + Math.floorMod(micros, 1_000_000);
    };
  }

  private static long millisAt(LocalDateTime time, Calendar calendar) {
    long daysEarly = FIRST_GREGORIAN_DAY - time.toLocalDate().toEpochDay();
    LocalDateTime kept = daysEarly > 0 && daysEarly <= 10 ? time.plusDays(daysEarly) : time;
    calendar.clear();
    calendar.set(
        kept.getYear(),
        kept.getMonthValue() - 1,
        kept.getDayOfMonth(),
        kept.getHour(),
        kept.getMinute(),
        kept.getSecond());
    return calendar.getTimeInMillis();
  }

  /** A leap day that only the Julian calendar has becomes the first of March. */
  private static LocalDate dateAt(long millis, Calendar calendar) {
    calendar.setTimeInMillis(millis);
    int year =
        calendar.get(Calendar.ERA) == GregorianCalendar.BC
            ? 1 - calendar.get(Calendar.YEAR)
            : calendar.get(Calendar.YEAR);
    return LocalDate.of(year, calendar.get(Calendar.MONTH) + 1, 1)
        .plusDays(calendar.get(Calendar.DAY_OF_MONTH) - 1L);
  }
}
