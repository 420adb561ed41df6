package io.spindle.sql.function.time;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ANY_INTERVAL;
import static io.spindle.sql.function.bind.TypeClass.ANY_TIMESTAMP;
import static io.spindle.sql.function.bind.TypeClass.anyOf;
import static io.spindle.sql.type.Types.CALENDAR_INTERVAL;
import static io.spindle.sql.type.Types.DAY_TIME;
import static io.spindle.sql.type.Types.LONG;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.function.cast.Casts;
import io.spindle.sql.function.collection.Fields;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.IntervalText;
import io.spindle.sql.vector.ArrayBuilder;
import io.spindle.sql.vector.FixedBuilder;
import io.spindle.sql.vector.StructBuilder;
import java.time.ZoneId;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.YearMonthIntervalType;
import org.apache.spark.unsafe.types.CalendarInterval;
import org.jspecify.annotations.Nullable;

/** Functions that put timestamps into equal spans of time. */
public final class Buckets {
  /** Bounds the rows that one row becomes. */
  private static final long MOST_OVERLAPS = 1 << 20;

  private Buckets() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "time windows" -> Buckets::windows;
      case "spans around" ->
          takes(ANY_TIMESTAMP, LONG, LONG, LONG)
              .returns(
                  a ->
                      new ArrayType(
                          Types.struct(
                              Types.field("start", a.type(0), true),
                              Types.field("end", a.type(0), true)),
                          false))
              .rows(
                  in ->
                      addSpans(
                          in.whole(0),
                          in.whole(1),
                          in.whole(2),
                          in.whole(3),
                          (ArrayBuilder) in.results()));
      case "session span" ->
          a -> {
            Expr start = a.count(2).as(0, ANY_TIMESTAMP);
            Expr gap =
                a.type(1) instanceof StringType
                    ? a.cast(a.get(1), CALENDAR_INTERVAL)
                    : a.as(1, anyOf(CALENDAR_INTERVAL, ANY_INTERVAL));
            if (a.isConstant(1) && a.type(1) instanceof StringType) {
              micros(a, 1);
            }
            return Fields.struct(List.of("start", "end"), List.of(start, a.call("+", start, gap)));
          };
      case "window_time" ->
          a -> {
            if (!(a.count(1).type(0) instanceof StructType span
                && span.length() == 2
                && Types.isTimestamp(span.apply(1).dataType()))) {
              throw a.unexpected(0, "the result of window");
            }
            return Casts.reinterpret(
                a.call(
                    "-", Casts.reinterpret(Fields.at(a.get(0), 1), LONG), Literal.ofLong(1, LONG)),
                span.apply(1).dataType());
          };
      case "time_bucket" ->
          takes(ANY_INTERVAL, ANY_TIMESTAMP, ANY_TIMESTAMP)
              .optional(1)
              .returns(
                  a -> {
                    if (a.constant(0, ANY_INTERVAL) instanceof Long size && size <= 0) {
                      throw a.mismatch(
                          "VALUE_OUT_OF_RANGE", "the size of a bucket must be positive.");
                    }
                    return a.unify(1, 1);
                  })
              .mayFail()
              .rows(Buckets::bucket);
      default -> null;
    };
  }

  private static Expr windows(Arguments a) {
    long length = micros(a.count(2, 4), 1);
    long slide = a.size() > 2 ? micros(a, 2) : length;
    long offset = a.size() > 3 ? micros(a, 3) : 0;
    if (slide <= 0
        || slide > length
        || Math.abs(offset) >= slide
        || length / slide > MOST_OVERLAPS) {
      throw a.mismatch(
          "PARAMETER_CONSTRAINT_VIOLATION",
          "a window's slide must be positive, at most its duration, more than its start time and at least a millionth of its duration.");
    }
    Expr time = a.type(0) instanceof StructType ? a.call("window_time", a.get(0)) : a.get(0);
    return a.call(
        "spans around",
        time,
        Literal.ofLong(length, LONG),
        Literal.ofLong(slide, LONG),
        Literal.ofLong(offset, LONG));
  }

  private static long micros(Arguments a, int index) {
    Object given = a.requiredConstant(index, anyOf(STRING, LONG, DAY_TIME));
    if (given instanceof Long micros) {
      return micros;
    }
    CalendarInterval interval = IntervalText.parseCalendar((String) given);
    if (interval == null || interval.months != 0) {
      throw SqlErrors.analysis(
          "CANNOT_PARSE_INTERVAL",
          "'%s' is not a duration in weeks or smaller units, such as '10 minutes'.",
          given);
    }
    return Math.addExact(Math.multiplyExact(interval.days, DateTimes.DAY), interval.microseconds);
  }

  private static Object addSpans(
      long time, long length, long slide, long offset, ArrayBuilder results) {
    StructBuilder spans = (StructBuilder) results.elements();
    for (long start = time - Math.floorMod(time - offset, slide);
        start > time - length;
        start -= slide) {
      ((FixedBuilder) spans.field(0)).add(start);
      ((FixedBuilder) spans.field(1)).add(start + length);
      spans.endValue();
    }
    results.endValue();
    return Cursor.ADDED;
  }

  private static long bucket(Cursor in) {
    ZoneId zone = in.site().zoneOf(1);
    long size = in.whole(0);
    long time = in.whole(1);
    long origin = in.size() > 2 ? in.whole(2) : DateTimes.toInstant(0, zone);
    boolean inMonths = in.type(0) instanceof YearMonthIntervalType;
    LongUnaryOperator startOf =
        n ->
            inMonths
                ? DateTimes.add(origin, n * size, 0, 0, zone)
                : DateTimes.add(
                    origin, 0, n * (size / DateTimes.DAY), n * (size % DateTimes.DAY), zone);
    // Months and local days vary in length, so the estimate may be a bucket off.
    long n =
        Math.floorDiv(
            inMonths
                ? (time - origin) / (DateTimes.DAY * 146_097 / 4800)
                : Math.subtractExact(time, origin),
            size);
    while (startOf.applyAsLong(n) > time) {
      n--;
    }
    while (startOf.applyAsLong(n + 1) <= time) {
      n++;
    }
    return startOf.applyAsLong(n);
  }
}
