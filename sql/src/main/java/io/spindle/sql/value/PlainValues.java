package io.spindle.sql.value;

import io.spindle.codec.RawMemory;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual spellings of numbers and dates straight from bytes. Each method gives {@link
 * #NONE} for anything else, which may still be valid.
 */
public final class PlainValues {
  public static final long NONE = Long.MIN_VALUE;
  private static final int DATE_LENGTH = 10;
  private static final int SECONDS_END = 19;

  private PlainValues() {}

  /** Up to 18 digits, perhaps after a minus. */
  public static long whole(byte[] data, int from, int to) {
    boolean negative = from < to && data[from] == '-';
    int at = negative ? from + 1 : from;
    long value = at == to || to - at > Decimals.LONG_DIGITS ? -1 : digits(data, at, to);
    return value < 0 ? NONE : negative ? -value : value;
  }

  /** Negative unless all are digits. */
  private static long digits(byte[] data, int from, int to) {
    long value = 0;
    int outside = 0;
    for (int at = from; at < to; at++) {
      int digit = data[at] - '0';
      outside |= digit | (9 - digit);
      value = value * 10 + digit;
    }
    return outside < 0 ? -1 : value;
  }

  /**
   * A number with perhaps a point, of up to 17 digits.
   *
   * @return its digits as a signed number times 32, plus how many of them follow the point
   */
  private static long scaled(byte[] data, int from, int to) {
    boolean negative = from < to && data[from] == '-';
    int start = negative ? from + 1 : from;
    if (start == to || to - start > 17) {
      return NONE;
    }
    long value = 0;
    int scale = 0;
    for (int at = start; at < to; at++) {
      int digit = data[at] - '0';
      if (digit >= 0 && digit <= 9) {
        value = value * 10 + digit;
      } else if (data[at] == '.' && scale == 0 && at + 1 < to) {
        scale = to - at - 1;
      } else {
        return NONE;
      }
    }
    return negative && value == 0 ? NONE : (negative ? -value : value) * 32 + scale;
  }

  /** The bits of a double. One division of two exact numbers is rounded correctly. */
  public static long real(byte[] data, int from, int to, boolean single) {
    long scaled = scaled(data, from, to);
    long digits = scaled >> 5;
    int scale = (int) scaled & 31;
    if (scaled == NONE
        || Math.abs(digits) > (single ? 1L << 24 : 1L << 53)
        || (single && scale > 10)) {
      return NONE;
    }
    return Double.doubleToRawLongBits(
        single
            ? (double) ((float) digits / (float) Decimals.POWERS[scale])
            : (double) digits / (double) Decimals.POWERS[scale]);
  }

  /** An unscaled decimal that needs no rounding and fits its type. */
  public static long decimal(byte[] data, int from, int to, int precision, int scale) {
    long scaled = scaled(data, from, to);
    int missing = scale - ((int) scaled & 31);
    int room = Math.min(precision, Decimals.LONG_DIGITS) - missing;
    return scaled == NONE
            || missing < 0
            || room < 0
            || Math.abs(scaled >> 5) >= Decimals.POWERS[room]
        ? NONE
        : (scaled >> 5) * Decimals.POWERS[missing];
  }

  /** True or false in any case, as 1 or 0. */
  public static long truth(byte[] data, int from, int to) {
    int word = to - from == 4 || to - from == 5 ? RawMemory.getInt(data, from) | 0x20202020 : 0;
    if (to - from == 4) {
      return word == ('t' | 'r' << 8 | 'u' << 16 | 'e' << 24) ? 1 : NONE;
    }
    return word == ('f' | 'a' << 8 | 'l' << 16 | 's' << 24) && (data[from + 4] | 0x20) == 'e'
        ? 0
        : NONE;
  }

  /** The days of yyyy-MM-dd. */
  public static long date(byte[] data, int from, int to) {
    if (to - from != DATE_LENGTH || data[from + 4] != '-' || data[from + 7] != '-') {
      return NONE;
    }
    return days(
        (int) digits(data, from, from + 4),
        (int) digits(data, from + 5, from + 7),
        (int) digits(data, from + 8, to));
  }

  static long days(int year, int month, int day) {
    boolean exists =
        year >= 0
            && month >= 1
            && month <= 12
            && day >= 1
            && (day <= 28 || day <= java.time.Month.of(month).length(java.time.Year.isLeap(year)));
    return exists ? LocalDate.of(year, month, day).toEpochDay() : NONE;
  }

  /**
   * The microseconds of yyyy-MM-dd, a space or a T, HH:mm:ss, and perhaps a fraction and then Z or
   * an offset such as +01:00.
   *
   * @param zone for text without an offset; null for a local time, which can have none
   */
  public static long timestamp(byte[] data, int from, int to, @Nullable ZoneId zone) {
    if (to - from < SECONDS_END
        || (data[from + DATE_LENGTH] != 'T' && data[from + DATE_LENGTH] != ' ')
        || data[from + 16] != ':') {
      return NONE;
    }
    long days = date(data, from, from + DATE_LENGTH);
    long clock = hoursAndMinutes(data, from + 11);
    long seconds = digits(data, from + 17, from + SECONDS_END);
    if (days == NONE || clock < 0 || seconds < 0 || seconds > 59) {
      return NONE;
    }
    long local = days * DateTimes.DAY + clock + seconds * DateTimes.SECOND;
    int at = from + SECONDS_END;
    if (at < to && data[at] == '.') {
      at++;
      for (int unit = 100_000; at < to && data[at] >= '0' && data[at] <= '9'; unit /= 10) {
        local += (long) unit * (data[at++] - '0');
      }
    }
    if (at == to) {
      return zone == null ? local : DateTimes.toInstant(local, zone);
    } else if (zone != null && at + 1 == to && data[at] == 'Z') {
      return local;
    }
    long offset =
        zone != null && at + 6 == to && (data[at] == '+' || data[at] == '-')
            ? hoursAndMinutes(data, at + 1)
            : -1;
    return offset < 0 || offset > 18 * DateTimes.HOUR
        ? NONE
        : data[at] == '+' ? local - offset : local + offset;
  }

  /** The microseconds of HH:mm, or a negative number. */
  private static long hoursAndMinutes(byte[] data, int at) {
    long hours = digits(data, at, at + 2);
    long minutes = digits(data, at + 3, at + 5);
    return data[at + 2] != ':' || hours < 0 || hours > 23 || minutes < 0 || minutes > 59
        ? -1
        : hours * DateTimes.HOUR + minutes * DateTimes.MINUTE;
  }
}
