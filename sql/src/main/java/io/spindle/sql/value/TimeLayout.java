package io.spindle.sql.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteWriter;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A datetime pattern in which every field is a fixed number of digits, such as {@code yyyy-MM-dd
 * HH:mm}. It reads and writes the ordinary values as bytes, and leaves the rest to the caller.
 */
public final class TimeLayout {

  private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss", "SSS");
  private static final Pattern TOKEN =
      Pattern.compile(
          "yyyy(?!y)|MM(?!M)|dd(?!d)|HH(?!H)|mm(?!m)|ss(?!s)|SSS(?!S)|[-/:., _]|'[TZ]'(?!')");

  public static final TimeLayout DATE = requireNonNull(of("yyyy-MM-dd"));
  public static final TimeLayout DATE_TIME = requireNonNull(of("yyyy-MM-dd HH:mm:ss"));

  private static final long FIRST = LocalDate.of(1, 1, 1).toEpochDay() * DateTimes.DAY;
  private static final long END = LocalDate.of(10_000, 1, 1).toEpochDay() * DateTimes.DAY;

  /** The text, with a zero for each digit. */
  private final byte[] template;

  /** Where each of the fields starts; negative if it is absent. */
  private final int[] starts;

  private TimeLayout(byte[] template, int[] starts) {
    this.template = template;
    this.starts = starts;
  }

  /** Null if the pattern has anything else, or a field twice. */
  public static @Nullable TimeLayout of(String pattern) {
    StringBuilder template = new StringBuilder();
    int[] starts = new int[FIELDS.size()];
    Arrays.fill(starts, -1);
    Matcher token = TOKEN.matcher(pattern);
    for (int at = 0; at < pattern.length(); at = token.end()) {
      if (!token.region(at, pattern.length()).lookingAt()) {
        return null;
      }
      int field = FIELDS.indexOf(token.group());
      if (field < 0) {
        template.append(token.group().replace("'", ""));
      } else if (starts[field] >= 0) {
        return null;
      } else {
        starts[field] = template.length();
        template.append("0".repeat(token.group().length()));
      }
    }
    return new TimeLayout(template.toString().getBytes(UTF_8), starts);
  }

  /** Writes a local time and returns true, unless its year has other than four digits. */
  public boolean format(long local, ByteWriter out) {
    if (local < FIRST || local >= END) {
      return false;
    }
    int base = out.position();
    out.write(template, 0, template.length);
    byte[] text = out.array();
    long days = DateTimes.daysOf(local);
    int millis = (int) (DateTimes.timeOfDay(local) / 1000);
    write(text, base, 0, 4, (int) DateTimes.year(days));
    write(text, base, 1, 2, (int) DateTimes.month(days));
    write(text, base, 2, 2, (int) DateTimes.day(days));
    write(text, base, 3, 2, millis / 3_600_000);
    write(text, base, 4, 2, millis / 60_000 % 60);
    write(text, base, 5, 2, millis / 1000 % 60);
    write(text, base, 6, 3, millis % 1000);
    return true;
  }

  private void write(byte[] text, int base, int field, int width, int value) {
    for (int i = width - 1, rest = value; starts[field] >= 0 && i >= 0; i--, rest /= 10) {
      text[base + starts[field] + i] = (byte) ('0' + rest % 10);
    }
  }

  /**
   * The local time that some bytes spell, with missing fields from 1970-01-01; or {@link
   * PlainValues#NONE}.
   */
  public long parse(byte[] text, int from, int to) {
    if (to - from != template.length) {
      return PlainValues.NONE;
    }
    for (int i = 0; i < template.length; i++) {
      int excess = text[from + i] - template[i];
      if (excess < 0 || excess > (template[i] == '0' ? 9 : 0)) {
        return PlainValues.NONE;
      }
    }
    int year = read(text, from, 0, 4, 1970);
    int month = read(text, from, 1, 2, 1);
    int day = read(text, from, 2, 2, 1);
    int hour = read(text, from, 3, 2, 0);
    int minute = read(text, from, 4, 2, 0);
    int second = read(text, from, 5, 2, 0);
    long days = year == 0 ? PlainValues.NONE : PlainValues.days(year, month, day);
    if (days == PlainValues.NONE || hour > 23 || minute > 59 || second > 59) {
      return PlainValues.NONE;
    }
    return days * DateTimes.DAY
        + ((hour * 60L + minute) * 60 + second) * DateTimes.SECOND
        + 1000L * read(text, from, 6, 3, 0);
  }

  private int read(byte[] text, int base, int field, int width, int ifAbsent) {
    if (starts[field] < 0) {
      return ifAbsent;
    }
    int value = 0;
    for (int i = 0; i < width; i++) {
      value = 10 * value + text[base + starts[field] + i] - '0';
    }
    return value;
  }
}
