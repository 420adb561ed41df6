package io.spindle.sql.function.time;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ANY;
import static io.spindle.sql.function.bind.TypeClass.ANY_TIMESTAMP;
import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.DATE;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.LONG;
import static io.spindle.sql.type.Types.STRING;
import static io.spindle.sql.type.Types.TIMESTAMP;
import static io.spindle.sql.type.Types.TIMESTAMP_NTZ;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Vector;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.apache.spark.sql.types.FractionalType;
import org.apache.spark.sql.types.LongType;
import org.jspecify.annotations.Nullable;

/** Functions that move dates and timestamps, round them down, or measure between them. */
public final class DateMoves {
  private DateMoves() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "date_add", "dateadd" ->
          a ->
              a.size() == 3
                  ? a.passTo("timestampadd")
                  : a.call("days after", a.count(2).get(0), days(a));
      case "date_sub" -> a -> a.call("days before", a.count(2).get(0), days(a));
      case "datediff", "date_diff" ->
          a -> a.size() == 3 ? a.passTo("timestampdiff") : a.count(2).passTo("days between");
      case "days after" -> takes(DATE, INT).vectors(site -> arguments -> addDays(arguments, 1));
      case "days before" -> takes(DATE, INT).vectors(site -> arguments -> addDays(arguments, -1));
      case "days between" ->
          takes(DATE, DATE).returns(INT).vectors(site -> arguments -> addDays(arguments, -1));
      case "add_months" ->
          takes(DATE, INT).mayFail().rows(in -> DateTimes.addMonths(in.whole(0), in.whole(1)));
      case "last_day" ->
          takes(DATE)
              .rows(
                  in ->
                      in.whole(0)
                          - DateTimes.day(in.whole(0))
                          + LocalDate.ofEpochDay(in.whole(0)).lengthOfMonth());
      case "next_day" -> takes(DATE, STRING).nullable().failsInAnsi().rows(DateMoves::nextDay);
      case "months_between" ->
          takes(TIMESTAMP, TIMESTAMP, BOOLEAN)
              .defaults(true)
              .returns(DOUBLE)
              .rows(DateMoves::monthsBetween);
      case "trunc" ->
          a ->
              a.count(2).isConstant(1)
                      && a.constant(1, STRING) instanceof String unit
                      && startOfPeriod(0, period(unit)) == null
                  ? Literal.ofNull(a.as(0, DATE).type())
                  : a.passTo("start of period");
      case "start of period" ->
          takes(DATE, STRING)
              .nullable()
              .rows(in -> startOfPeriod(in.whole(0), in.parsed(1, DateMoves::period)));
      case "date_trunc" ->
          a ->
              a.count(2).isConstant(0)
                      && a.constant(0, STRING) instanceof String unit
                      && truncate(0, period(unit), ZoneOffset.UTC) == null
                  ? Literal.ofNull(a.as(1, TIMESTAMP).type())
                  : a.passTo("truncated time");
      case "truncated time" ->
          takes(STRING, TIMESTAMP)
              .returns(TIMESTAMP)
              .nullable()
              .rows(in -> truncate(in.whole(1), in.parsed(0, DateMoves::period), in.zone()));
      case "timestampadd", "timestamp_add" ->
          takes(STRING, LONG, ANY_TIMESTAMP)
              .returns(a -> a.type(2))
              .mayFail()
              .rows(DateMoves::timestampAdd);
      case "timestampdiff", "timestamp_diff", "timediff" ->
          takes(STRING, TIMESTAMP, TIMESTAMP)
              .returns(LONG)
              .mayFail()
              .rows(
                  in -> {
                    Unit unit = in.parsed(0, Unit::named);
                    return unit.base.between(
                            DateTimes.dateTime(DateTimes.toLocal(in.whole(1), in.zone())),
                            DateTimes.dateTime(DateTimes.toLocal(in.whole(2), in.zone())))
                        / unit.multiple;
                  });
      case "from_utc_timestamp" ->
          takes(TIMESTAMP, STRING)
              .mayFail()
              .rows(in -> DateTimes.toLocal(in.whole(0), in.parsed(1, DateMoves::zone)));
      case "to_utc_timestamp" ->
          takes(TIMESTAMP, STRING)
              .mayFail()
              .rows(in -> DateTimes.toInstant(in.whole(0), in.parsed(1, DateMoves::zone)));
      case "convert_timezone" ->
          takes(STRING, ANY, TIMESTAMP_NTZ)
              .optional(1)
              .returns(
                  a -> {
                    a.as(a.size() - 2, STRING);
                    return a.as(a.size() - 1, TIMESTAMP_NTZ).type();
                  })
              .mayFail()
              .rows(
                  in ->
                      DateTimes.toLocal(
                          DateTimes.toInstant(
                              in.whole(in.size() - 1),
                              in.size() == 2 ? in.zone() : in.parsed(0, DateMoves::zone)),
                          in.parsed(in.size() - 2, DateMoves::zone)));
      default -> null;
    };
  }

  static ZoneId zone(String name) {
    ZoneId zone = Semantics.zoneNamed(name);
    if (zone == null) {
      throw SqlErrors.dateTime(
          "INVALID_TIMEZONE",
          "'%s' is not a time zone. Give a region such as Europe/Paris or an offset such as +01:00.",
          name);
    }
    return zone;
  }

  private static Expr days(Arguments a) {
    if (a.type(1) instanceof LongType || a.type(1) instanceof FractionalType) {
      throw a.unexpected(1, "an INT, a SMALLINT or a TINYINT");
    }
    return a.as(1, INT);
  }

  private static Vector addDays(Vector[] arguments, int sign) {
    long[] dates = arguments[0].asFixed().values();
    long[] days = arguments[1].asFixed().values();
    long[] moved = new long[arguments[0].size()];
    for (int row = 0; row < moved.length; row++) {
      moved[row] = (int) (dates[row] + sign * days[row]);
    }
    return new FixedVector(moved.length, moved, Nulls.union(arguments, moved.length));
  }

  private static @Nullable Object nextDay(Cursor in) {
    String name = in.string(1).toUpperCase(Locale.ROOT);
    for (DayOfWeek day : DayOfWeek.values()) {
      if (day.name().equals(name)
          || ((name.length() == 2 || name.length() == 3) && day.name().startsWith(name))) {
        return in.whole(0)
            + 1
            + Math.floorMod(day.getValue() - 1 - DateTimes.weekday(in.whole(0) + 1), 7);
      }
    }
    return in.invalid(
        () ->
            SqlErrors.illegalArgument(
                "ILLEGAL_DAY_OF_WEEK",
                "'%s' is not a day of the week. Write it as MO, MON or MONDAY.",
                name));
  }

  private static double monthsBetween(Cursor in) {
    LocalDate end = DateTimes.dateTime(DateTimes.toLocal(in.whole(0), in.zone())).toLocalDate();
    LocalDate start = DateTimes.dateTime(DateTimes.toLocal(in.whole(1), in.zone())).toLocalDate();
    double months =
        12.0 * (end.getYear() - start.getYear()) + end.getMonthValue() - start.getMonthValue();
    int days = end.getDayOfMonth() - start.getDayOfMonth();
    if (days == 0
        || (end.getDayOfMonth() == end.lengthOfMonth()
            && start.getDayOfMonth() == start.lengthOfMonth())) {
      return months;
    }
    long seconds =
        days * 86_400L
            + secondsInto(end, in.whole(0), in.zone())
            - secondsInto(start, in.whole(1), in.zone());
    double exact = months + seconds / (31 * 86_400.0);
    return in.truth(2) ? Math.round(exact * 1e8) / 1e8 : exact;
  }

  private static long secondsInto(LocalDate day, long instant, ZoneId zone) {
    return (instant - DateTimes.startOfDay(day.toEpochDay(), zone)) / DateTimes.SECOND;
  }

  private static String period(String name) {
    String upper = name.toUpperCase(Locale.ROOT);
    return switch (upper) {
      case "YYYY", "YY" -> "YEAR";
      case "MM", "MON" -> "MONTH";
      case "DD" -> "DAY";
      default -> upper;
    };
  }

  private static @Nullable Long startOfPeriod(long days, String period) {
    return switch (period) {
      case "WEEK" -> days - DateTimes.weekday(days);
      case "MONTH" -> days - DateTimes.day(days) + 1;
      case "QUARTER" ->
          LocalDate.of((int) DateTimes.year(days), (int) (DateTimes.month(days) - 1) / 3 * 3 + 1, 1)
              .toEpochDay();
      case "YEAR" -> LocalDate.of((int) DateTimes.year(days), 1, 1).toEpochDay();
      default -> null;
    };
  }

  private static @Nullable Long truncate(long instant, String period, ZoneId zone) {
    long unit =
        switch (period) {
          case "MICROSECOND" -> 1;
          case "MILLISECOND" -> 1000;
          case "SECOND" -> DateTimes.SECOND;
          case "MINUTE" -> DateTimes.MINUTE;
          case "HOUR" -> DateTimes.HOUR;
          case "DAY" -> DateTimes.DAY;
          default -> 0;
        };
    long local = DateTimes.toLocal(instant, zone);
    if (unit == 0) {
      Long first = startOfPeriod(DateTimes.daysOf(local), period);
      return first == null ? null : DateTimes.startOfDay(first, zone);
    }
    long excess = Math.floorMod(local, unit);
    boolean sameOffset = DateTimes.toLocal(instant - excess, zone) == local - excess;
    return sameOffset ? instant - excess : DateTimes.toInstant(local - excess, zone);
  }

  private static long timestampAdd(Cursor in) {
    Unit unit = in.parsed(0, Unit::named);
    try {
      long amount = Math.multiplyExact(in.whole(1), unit.multiple);
      ZoneId zone = in.site().zoneOf(2);
      if (unit.base.compareTo(ChronoUnit.MONTHS) >= 0) {
        return DateTimes.add(in.whole(2), amount, 0, 0, zone);
      }
      long micros = Math.multiplyExact(amount, unit.base.getDuration().toNanos() / 1000);
      return DateTimes.add(in.whole(2), 0, micros / DateTimes.DAY, micros % DateTimes.DAY, zone);
    } catch (ArithmeticException | DateTimeException e) {
      throw SqlErrors.arithmetic(
          "DATETIME_OVERFLOW",
          "Adding %d %s leaves the range of timestamps.",
          in.whole(1),
          unit.base);
    }
  }

  private record Unit(ChronoUnit base, int multiple) {
    static Unit named(String name) {
      String upper = name.toUpperCase(Locale.ROOT);
      return switch (upper) {
        case "YEAR" -> new Unit(ChronoUnit.MONTHS, 12);
        case "QUARTER" -> new Unit(ChronoUnit.MONTHS, 3);
        case "DAYOFYEAR" -> new Unit(ChronoUnit.DAYS, 1);
        case "MILLISECOND" -> new Unit(ChronoUnit.MILLIS, 1);
        case "MICROSECOND" -> new Unit(ChronoUnit.MICROS, 1);
        case "MONTH", "WEEK", "DAY", "HOUR", "MINUTE", "SECOND" ->
            new Unit(ChronoUnit.valueOf(upper + "S"), 1);
        default ->
            throw SqlErrors.illegalArgument(
                "INVALID_PARAMETER_VALUE.DATETIME_UNIT",
                "'%s' is not a unit of time. Give one from YEAR down to MICROSECOND.",
                name);
      };
    }
  }
}
