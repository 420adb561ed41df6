package io.spindle.sql.value;

import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.YearMonthIntervalType;

/**
 * The fields of an ANSI interval type, so that both kinds can be treated alike.
 *
 * @param units the months or microseconds in one of each field, from the first to the last
 */
public record IntervalFields(List<Long> units) {
  private static final List<Long> YEAR_MONTH = List.of(12L, 1L);
  private static final List<Long> DAY_TIME =
      List.of(DateTimes.DAY, DateTimes.HOUR, DateTimes.MINUTE, DateTimes.SECOND);

  public static IntervalFields of(DataType type) {
    if (type instanceof YearMonthIntervalType months) {
      return new IntervalFields(YEAR_MONTH.subList(months.startField(), months.endField() + 1));
    }
    DayTimeIntervalType micros = (DayTimeIntervalType) type;
    return new IntervalFields(DAY_TIME.subList(micros.startField(), micros.endField() + 1));
  }

  public long lastUnit() {
    return units.get(units.size() - 1);
  }

  /** What every value is a multiple of: only seconds have fractions. */
  public long resolution() {
    return lastUnit() == DateTimes.SECOND ? 1 : lastUnit();
  }
}
