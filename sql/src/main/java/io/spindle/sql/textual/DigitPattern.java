package io.spindle.sql.textual;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.PlainValues;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A datetime pattern of nothing but fixed numbers of digits and marks, such as dd/MM/yyyy HH:mm.
 */
final class DigitPattern {
  private static final Pattern SIMPLE =
      Pattern.compile("(yyyy(?!y)|MM(?!M)|dd(?!d)|HH(?!H)|mm(?!m)|ss(?!s)|SSS(?!S)|[-/.: ]|'T')+");

  private final byte[] template;

  private DigitPattern(byte[] template) {
    this.template = template;
  }

  /** Null for any other pattern. */
  static @Nullable DigitPattern of(String pattern) {
    boolean isSimple =
        SIMPLE.matcher(pattern).matches()
            && Stream.of("yyyy", "MM", "dd").allMatch(pattern::contains)
            && Stream.of("yyyy", "MM", "dd", "HH", "mm", "ss", "SSS")
                .allMatch(part -> pattern.indexOf(part) == pattern.lastIndexOf(part));
    return isSimple ? new DigitPattern(pattern.replace("'", "").getBytes(UTF_8)) : null;
  }

  /** A local time in microseconds, or {@link PlainValues#NONE}. */
  long parse(byte[] data, int from, int to) {
    if (to - from != template.length) {
      return PlainValues.NONE;
    }
    int year = 0;
    int month = 0;
    int day = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int millis = 0;
    for (int i = 0; i < template.length; i++) {
      int digit = data[from + i] - '0';
      boolean fits = digit >= 0 && digit <= 9;
      switch (template[i]) {
        case 'y' -> year = year * 10 + digit;
        case 'M' -> month = month * 10 + digit;
        case 'd' -> day = day * 10 + digit;
        case 'H' -> hour = hour * 10 + digit;
        case 'm' -> minute = minute * 10 + digit;
        case 's' -> second = second * 10 + digit;
        case 'S' -> millis = millis * 10 + digit;
        default -> fits = data[from + i] == template[i];
      }
      if (!fits) {
        return PlainValues.NONE;
      }
    }
    long days = PlainValues.days(year, month, day);
    return days == PlainValues.NONE || hour > 23 || minute > 59 || second > 59
        ? PlainValues.NONE
        : days * DateTimes.DAY
            + hour * DateTimes.HOUR
            + minute * DateTimes.MINUTE
            + second * DateTimes.SECOND
            + millis * 1000L;
  }
}
