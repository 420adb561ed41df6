package io.spindle.sql.parquet.schema;

import io.spindle.sql.file.LegacyCalendar;
import io.spindle.sql.file.ReadFaults;
import java.time.ZoneId;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The calendar of a file's dates before 1582, and of its timestamps before 1900. */
public enum RebaseMode {
  CORRECTED,
  LEGACY,
  EXCEPTION;

  /** From a file's values to Spindle's. Null if they are the same. */
  public @Nullable LongUnaryOperator reading(boolean isDate, ZoneId zone) {
    return switch (this) {
      case CORRECTED -> null;
      case LEGACY -> isDate ? LegacyCalendar.days() : LegacyCalendar.micros(zone);
      case EXCEPTION -> refusing(isDate, "Read");
    };
  }

  /** From Spindle's values to a file's. Null if they are the same. */
  public @Nullable LongUnaryOperator writing(boolean isDate, ZoneId zone) {
    return switch (this) {
      case CORRECTED -> null;
      case LEGACY -> isDate ? LegacyCalendar.toDays() : LegacyCalendar.toMicros(zone);
      case EXCEPTION -> refusing(isDate, "Write");
    };
  }

  private static LongUnaryOperator refusing(boolean isDate, String direction) {
    long first = isDate ? LegacyCalendar.FIRST_GREGORIAN_DAY : LegacyCalendar.FIRST_AGREED_MICROS;
    return value -> {
      if (value < first) {
        throw ReadFaults.refused(
            "A date before 1582-10-15 or a timestamp before 1900 depends on the calendar. Set spark.sql.parquet.datetimeRebaseModeIn%s, or int96RebaseModeIn%s for INT96, to CORRECTED (Gregorian) or LEGACY (Julian).",
            direction, direction);
      }
      return value;
    };
  }
}
