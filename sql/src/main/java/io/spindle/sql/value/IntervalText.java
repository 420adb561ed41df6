package io.spindle.sql.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.YearMonthIntervalType;
import org.apache.spark.unsafe.types.CalendarInterval;
import org.jspecify.annotations.Nullable;

/** Intervals as casts and literals write and read them. Reading gives null for malformed text. */
public final class IntervalText {
  private static final Pattern QUALIFIED =
      Pattern.compile("(?i)INTERVAL\\s+([+-]?)'([^']*)'\\s+(\\w+(?:\\s+TO\\s+\\w+)?)");
  private static final Pattern AMOUNT =
      Pattern.compile("\\s*([+-]?)\\s*(\\d+\\.?\\d*|\\.\\d+)\\s+([a-z]+)(?:\\s+|$)");
  private static final Pattern FIELD = Pattern.compile("\\d{1,19}+(\\.\\d{1,9})?");

  private IntervalText() {}

  public static String format(long value, DataType type) {
    StringBuilder out = new StringBuilder(value < 0 ? "INTERVAL '-" : "INTERVAL '");
    long rest = value;
    List<Long> units = IntervalFields.of(type).units();
    for (int i = 0; i < units.size(); i++) {
      long unit = units.get(i);
      long amount = Math.abs(rest / unit);
      rest %= unit;
      out.append(i == 0 ? "" : separatorBefore(unit));
      if (type instanceof YearMonthIntervalType || unit == DateTimes.DAY) {
        out.append(amount);
      } else {
        DateTimeText.appendTwoDigits(out, amount);
      }
      if (unit == DateTimes.SECOND) {
        DateTimeText.appendFraction(out, Math.abs(rest));
      }
    }
    return out.append("' ").append(qualifier(type)).toString();
  }

  private static String qualifier(DataType type) {
    return type.sql().substring("INTERVAL ".length());
  }

  private static String separatorBefore(long unit) {
    return unit == 1 ? "-" : unit == DateTimes.HOUR ? " " : ":";
  }

  /** What {@link #format} writes, or only the part in quotes. */
  public static @Nullable Long parse(String text, DataType type) {
    Matcher qualified = QUALIFIED.matcher(text.trim());
    if (!qualified.matches()) {
      return parseFields(text.trim(), type);
    }
    Long value =
        qualified.group(3).replaceAll("\\s+", " ").equalsIgnoreCase(qualifier(type))
            ? parseFields(qualified.group(2), type)
            : null;
    return value == null ? null : qualified.group(1).equals("-") ? -value : value;
  }

  private static @Nullable Long parseFields(String text, DataType type) {
    boolean negative = text.startsWith("-");
    int at = negative || text.startsWith("+") ? 1 : 0;
    BigDecimal total = BigDecimal.ZERO;
    List<Long> units = IntervalFields.of(type).units();
    Matcher field = FIELD.matcher(text);
    for (int i = 0; i < units.size(); i++) {
      long unit = units.get(i);
      if ((i > 0 && !text.startsWith(separatorBefore(unit), at++))
          || !field.region(at, text.length()).lookingAt()) {
        return null;
      }
      BigDecimal amount = new BigDecimal(field.group()).multiply(BigDecimal.valueOf(unit));
      if ((field.group(1) != null && unit != DateTimes.SECOND)
          || (i > 0 && amount.compareTo(BigDecimal.valueOf(units.get(i - 1))) >= 0)) {
        return null;
      }
      total = total.add(amount);
      at = field.end();
    }
    BigInteger value = (negative ? total.negate() : total).toBigInteger();
    return at == text.length() && value.bitLength() < 8 * type.defaultSize()
        ? value.longValue()
        : null;
  }

  /** The amounts and units of a text such as {@code 1 day -2 hours}, the units in the singular. */
  public static @Nullable List<Map.Entry<String, BigDecimal>> parseAmounts(String input) {
    String text = input.trim().toLowerCase(Locale.ROOT).replaceFirst("^interval\\s", "");
    List<Map.Entry<String, BigDecimal>> amounts = new ArrayList<>();
    Matcher amount = AMOUNT.matcher(text);
    for (int at = 0; at < text.length(); at = amount.end()) {
      if (!amount.region(at, text.length()).lookingAt()) {
        return null;
      }
      amounts.add(
          Map.entry(
              amount.group(3).replaceFirst("s$", ""),
              new BigDecimal(amount.group(1) + amount.group(2))));
    }
    return amounts.isEmpty() ? null : amounts;
  }

  public static @Nullable CalendarInterval parseCalendar(String text) {
    List<Map.Entry<String, BigDecimal>> amounts = parseAmounts(text);
    if (amounts == null) {
      return null;
    }
    long[] totals = new long[3];
    try {
      for (Map.Entry<String, BigDecimal> amount : amounts) {
        String unit = amount.getKey();
        long factor =
            switch (unit) {
              case "year" -> 12;
              case "week" -> 7;
              case "month", "day", "microsecond" -> 1;
              case "hour" -> DateTimes.HOUR;
              case "minute" -> DateTimes.MINUTE;
              case "second" -> DateTimes.SECOND;
              case "millisecond" -> 1000;
              default -> 0;
            };
        if (factor == 0 || amount.getValue().scale() > (unit.equals("second") ? 9 : 0)) {
          return null;
        }
        int part =
            switch (unit) {
              case "year", "month" -> 0;
              case "week", "day" -> 1;
              default -> 2;
            };
        totals[part] =
            Math.addExact(
                totals[part],
                amount
                    .getValue()
                    .multiply(BigDecimal.valueOf(factor))
                    .toBigInteger()
                    .longValueExact());
      }
      return new CalendarInterval(
          Math.toIntExact(totals[0]), Math.toIntExact(totals[1]), totals[2]);
    } catch (ArithmeticException e) {
      return null;
    }
  }
}
