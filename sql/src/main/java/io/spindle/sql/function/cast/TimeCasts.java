package io.spindle.sql.function.cast;

import io.spindle.sql.type.Semantics;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.TimeLayout;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.BytesBuilder;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedBuilder;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.TimestampType;
import org.jspecify.annotations.Nullable;

/**
 * Casts between times and their usual text, straight on bytes. Unusual values take the general way.
 */
final class TimeCasts {
  private TimeCasts() {}

  /** Null for any other pair of types. */
  static @Nullable UnaryOperator<Vector> of(DataType from, DataType to, Semantics semantics) {
    Conversions.Conversion general = Conversions.of(from, to, semantics);
    if (from instanceof DatetimeType && to instanceof StringType) {
      return input -> format(input.asFixed(), from, zoneOf(from, semantics), general);
    }
    return from instanceof StringType && to instanceof DatetimeType
        ? input -> parse(input.asBytes(), to, zoneOf(to, semantics), general)
        : null;
  }

  private static ZoneId zoneOf(DataType type, Semantics semantics) {
    return type instanceof TimestampType ? semantics.zone() : ZoneOffset.UTC;
  }

  private static Vector format(
      FixedVector times, DataType type, ZoneId zone, Conversions.Conversion general) {
    BytesBuilder texts = new BytesBuilder(times.size());
    for (int row = 0; row < times.size(); row++) {
      long value = times.get(row);
      if (times.isNull(row)) {
        texts.addNull();
      } else if (type instanceof DateType
          ? Math.abs(value) < 1 << 22
              && TimeLayout.DATE.format(value * DateTimes.DAY, texts.value())
          : value % DateTimes.SECOND == 0
              && TimeLayout.DATE_TIME.format(DateTimes.toLocal(value, zone), texts.value())) {
        texts.endValue();
      } else {
        Values.add(texts, general.apply(value));
      }
    }
    return texts.build();
  }

  private static Vector parse(
      BytesVector texts, DataType type, ZoneId zone, Conversions.Conversion general) {
    FixedBuilder times = new FixedBuilder(texts.size());
    for (int row = 0; row < texts.size(); row++) {
      long local =
          (texts.lengthAt(row) > 10 ? TimeLayout.DATE_TIME : TimeLayout.DATE)
              .parse(texts.data(), texts.starts()[row], texts.ends()[row]);
      if (texts.isNull(row)) {
        times.addNull();
      } else if (local == TimeLayout.OTHER) {
        Values.add(times, general.apply(texts.stringAt(row)));
      } else {
        times.add(
            type instanceof DateType ? DateTimes.daysOf(local) : DateTimes.toInstant(local, zone));
      }
    }
    return times.build();
  }
}
