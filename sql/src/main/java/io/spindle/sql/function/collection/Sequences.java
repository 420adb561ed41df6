package io.spindle.sql.function.collection;

import io.spindle.sql.expr.Exprs;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.type.Coercion;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.DateTimes;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.spark.sql.types.AnsiIntervalType;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.CalendarIntervalType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.YearMonthIntervalType;
import org.apache.spark.unsafe.types.CalendarInterval;

/** The function {@code sequence}, over integers, dates or timestamps. */
final class Sequences {
  private static final long SHORTEST_MONTH = 28 * DateTimes.DAY;

  private Sequences() {}

  static DataType typeOf(Arguments a) {
    DataType type = Coercion.commonType(Exprs.types(a.all().subList(0, 2)), a.session());
    boolean temporalStep =
        a.size() > 2
            && (a.type(2) instanceof AnsiIntervalType || a.type(2) instanceof CalendarIntervalType);
    if (type instanceof DatetimeType && (a.size() == 2 || temporalStep)) {
      return new ArrayType(a.unify(new int[] {0, 1}), false);
    } else if (!(Coercion.commonType(Exprs.types(a.all()), a.session()) instanceof IntegralType)) {
      throw a.mismatch(
          "SEQUENCE_WRONG_INPUT_TYPES",
          "it needs integers, or two dates or timestamps and perhaps an interval.");
    }
    return new ArrayType(a.unify(), false);
  }

  static List<Long> compute(Cursor in) {
    long start = in.whole(0);
    long stop = in.whole(1);
    int direction = start <= stop ? 1 : -1;
    if (in.type(0) instanceof IntegralType) {
      long step = in.size() > 2 ? in.whole(2) : direction;
      checkStep(start, stop, step);
      return LongStream.range(
              0,
              start == stop
                  ? 1
                  : ArrayEdits.checkedLength(Math.subtractExact(stop, start) / step + 1))
          .mapToObj(i -> start + i * step)
          .toList();
    }
    CalendarInterval step =
        in.size() == 2
            ? new CalendarInterval(0, direction, 0)
            : in.value(2) instanceof CalendarInterval calendar
                ? calendar
                : in.type(2) instanceof YearMonthIntervalType
                    ? new CalendarInterval(in.integer(2), 0, 0)
                    : new CalendarInterval(
                        0, (int) (in.whole(2) / DateTimes.DAY), in.whole(2) % DateTimes.DAY);
    if (!(in.type(0) instanceof DateType)) {
      return times(start, stop, step, in.site().zoneOf(0));
    } else if (step.months == 0 && step.days == 0) {
      throw SqlErrors.illegalArgument(
          "INVALID_PARAMETER_VALUE.STEP", "A sequence of dates needs a step of at least a day.");
    }
    return times(
            DateTimes.startOfDay(start, ZoneOffset.UTC),
            DateTimes.startOfDay(stop, ZoneOffset.UTC),
            step,
            ZoneOffset.UTC)
        .stream()
        .map(DateTimes::daysOf)
        .toList();
  }

  private static List<Long> times(long start, long stop, CalendarInterval step, ZoneId zone) {
    long roughStep = step.months * SHORTEST_MONTH + step.days * DateTimes.DAY + step.microseconds;
    checkStep(start, stop, roughStep);
    if (start == stop) {
      return List.of(start);
    }
    List<Long> times = new ArrayList<>(ArrayEdits.checkedLength((stop - start) / roughStep + 1));
    // Each is counted from the start, so that a short month does not shorten the later ones.
    for (long time = start, i = 1; roughStep > 0 ? time <= stop : time >= stop; i++) {
      times.add(time);
      time = DateTimes.add(start, i * step.months, i * step.days, i * step.microseconds, zone);
    }
    return times;
  }

  private static void checkStep(long start, long stop, long step) {
    if (start != stop && Long.signum(step) != Long.compare(stop, start)) {
      throw SqlErrors.illegalArgument(
          "INVALID_PARAMETER_VALUE.STEP",
          "A sequence's step must lead from its start towards its end. Change the step's sign.");
    }
  }
}
