package io.spindle.sql.value;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/**
 * Calendar arithmetic on days and microseconds since 1970. A "local" time is what a wall clock
 * shows, counted as if it were in UTC.
 */
public final class DateTimes {
  public static final long SECOND = 1_000_000;
  public static final long MINUTE = 60 * SECOND;
  public static final long HOUR = 60 * MINUTE;
  public static final long DAY = 24 * HOUR;

  private static final int DAYS_PER_400_YEARS = 146_097;

  /** Enough whole cycles to make every date positive. */
  private static final long CYCLES = 14_700;

  private static final long MARCH_OF_FIRST_CYCLE = 719_468 + DAYS_PER_400_YEARS * CYCLES;

  private DateTimes() {}

  /**
   * Year, month and day in one long, as {@link #year}, {@link #month} and {@link #day} take it
   * apart.
   */
  private static long civil(long days) {
    // Neri and Schneider's method: years start in March, and every division is by a constant.
    long quarters = 4 * (days + MARCH_OF_FIRST_CYCLE) + 3;
    long century = quarters / DAYS_PER_400_YEARS;
    int inCentury = (int) (quarters - century * DAYS_PER_400_YEARS) | 3;
    int dayOfYear = inCentury % 1461 / 4;
    int monthAndDay = 2141 * dayOfYear + 197_913;
    int nextYear = (305 - dayOfYear) >>> 31;
    long year = 100 * century + inCentury / 1461 + nextYear - 400 * CYCLES;
    return (year << 16)
        | (((monthAndDay >> 16) - 12L * nextYear) << 8)
        | ((monthAndDay & 0xFFFF) / 2141 + 1);
  }

  public static long year(long days) {
    return civil(days) >> 16;
  }

  public static long month(long days) {
    return (civil(days) >> 8) & 0xFF;
  }

  public static long day(long days) {
    return civil(days) & 0xFF;
  }

  /** Monday is 0. */
  public static long weekday(long days) {
    return Math.floorMod(days + 3, 7);
  }

  public static long daysOf(long local) {
    return Math.floorDiv(local, DAY);
  }

  public static long timeOfDay(long local) {
    return Math.floorMod(local, DAY);
  }

  public static long addMonths(long days, long months) {
    return Math.toIntExact(LocalDate.ofEpochDay(days).plusMonths(months).toEpochDay());
  }

  public static long toLocal(long instant, ZoneId zone) {
    return instant
        + zone.getRules()
                .getOffset(Instant.ofEpochSecond(Math.floorDiv(instant, SECOND)))
                .getTotalSeconds()
            * SECOND;
  }

  /** A time in a gap moves forward by the gap's length; one that occurs twice is the earlier. */
  public static long toInstant(long local, ZoneId zone) {
    return zone.getRules().isFixedOffset()
        ? Math.subtractExact(local, toLocal(0, zone))
        : micros(dateTime(local).atZone(zone).toInstant());
  }

  public static long startOfDay(long days, ZoneId zone) {
    return toInstant(Math.multiplyExact(days, DAY), zone);
  }

  /** Moves by months and days on the zone's calendar, and then by an exact time. */
  public static long add(long instant, long months, long days, long micros, ZoneId zone) {
    if (months == 0 && zone.getRules().isFixedOffset()) {
      return Math.addExact(Math.addExact(instant, Math.multiplyExact(days, DAY)), micros);
    }
    return Math.addExact(
        micros(instant(instant).atZone(zone).plusMonths(months).plusDays(days).toInstant()),
        micros);
  }

  public static Instant instant(long micros) {
    return Instant.ofEpochSecond(
        Math.floorDiv(micros, SECOND), Math.floorMod(micros, SECOND) * 1000);
  }

  public static LocalDateTime dateTime(long local) {
    return LocalDateTime.ofEpochSecond(
        Math.floorDiv(local, SECOND), (int) Math.floorMod(local, SECOND) * 1000, ZoneOffset.UTC);
  }

  public static long micros(Instant instant) {
    return micros(instant.getEpochSecond(), instant.getNano());
  }

  public static long micros(LocalDateTime local) {
    return micros(local.toInstant(ZoneOffset.UTC));
  }

  public static long micros(long seconds, int nanos) {
    // The earliest second starts before the least long, so negative times count back from the next
    // one.
    int borrow = seconds < 0 ? 1 : 0;
    return Math.addExact(
        Math.multiplyExact(seconds + borrow, SECOND), nanos / 1000 - borrow * SECOND);
  }
}
