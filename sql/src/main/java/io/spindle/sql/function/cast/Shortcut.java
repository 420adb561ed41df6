package io.spindle.sql.function.cast;

import io.spindle.codec.ByteWriter;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.value.PlainNumbers;
import io.spindle.sql.value.PlainValues;
import io.spindle.sql.value.TimeLayout;
import io.spindle.sql.vector.BytesBuilder;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedBuilder;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.TimestampType;

/** Casts the usual values of a type without making objects of them. */
@FunctionalInterface
interface Shortcut {
  Shortcut NONE = (input, row, results) -> false;

  /** Adds a row that is not null and returns true, or leaves it to {@link Conversions}. */
  boolean add(Vector input, int row, VectorBuilder results);

  static Shortcut of(DataType from, DataType to, Semantics semantics) {
    if (to instanceof StringType && Layout.of(from) != Layout.BYTES && from instanceof AtomicType) {
      return toText(from, zoneOf(from, semantics));
    } else if (from instanceof StringType) {
      return fromText(to, zoneOf(to, semantics));
    } else if (Types.isFloating(from) && to instanceof DecimalType decimal) {
      return toFixed(
          (input, row) -> Decimals.unscaledIfClear(input.asFixed().doubleAt(row), decimal.scale()),
          Decimals.POWERS[Math.min(decimal.precision(), Decimals.LONG_DIGITS)]);
    } else if (Types.isFloating(from) && to instanceof IntegralType) {
      return toFixed(
          (input, row) -> {
            double value = input.asFixed().doubleAt(row);
            return Double.isNaN(value) ? PlainValues.NONE : (long) value;
          },
          largest(to));
    }
    return NONE;
  }

  private static ZoneId zoneOf(DataType type, Semantics semantics) {
    return type instanceof TimestampType ? semantics.zone() : ZoneOffset.UTC;
  }

  private static long largest(DataType integral) {
    return Long.MAX_VALUE >> (Long.SIZE - Byte.SIZE * integral.defaultSize());
  }

  private static Shortcut toText(DataType from, ZoneId zone) {
    return (input, row, results) -> {
      BytesBuilder texts = (BytesBuilder) results;
      boolean printed =
          input.asFixed().high() == null
              && print(input.asFixed().get(row), from, zone, texts.value());
      if (printed) {
        texts.endValue();
      }
      return printed;
    };
  }

  private static boolean print(long value, DataType type, ZoneId zone, ByteWriter out) {
    if (type instanceof DateType) {
      return Math.abs(value) < 1 << 22 && TimeLayout.DATE.format(value * DateTimes.DAY, out);
    }
    return type instanceof DatetimeType
        ? value % DateTimes.SECOND == 0
            && TimeLayout.DATE_TIME.format(DateTimes.toLocal(value, zone), out)
        : PlainNumbers.print(value, type, out);
  }

  private static Shortcut fromText(DataType to, ZoneId zone) {
    if (to instanceof IntegralType) {
      return parsing(PlainValues::whole, largest(to));
    } else if (Types.isFloating(to)) {
      return parsing(
          (data, from, end) -> PlainValues.real(data, from, end, to instanceof FloatType),
          Long.MAX_VALUE);
    } else if (to instanceof DecimalType type) {
      return parsing(
          (data, from, end) -> PlainValues.decimal(data, from, end, type.precision(), type.scale()),
          Long.MAX_VALUE);
    } else if (to instanceof DatetimeType) {
      return parsing(
          (data, from, end) -> {
            long local =
                (end - from > 10 ? TimeLayout.DATE_TIME : TimeLayout.DATE).parse(data, from, end);
            return local == PlainValues.NONE
                ? PlainValues.NONE
                : to instanceof DateType
                    ? DateTimes.daysOf(local)
                    : DateTimes.toInstant(local, zone);
          },
          Long.MAX_VALUE);
    }
    return NONE;
  }

  /** Gives {@link PlainValues#NONE} for text that it leaves alone. */
  interface Parser {
    long parse(byte[] data, int from, int to);
  }

  private static Shortcut parsing(Parser parser, long limit) {
    return toFixed(
        (input, row) -> {
          BytesVector texts = (BytesVector) input;
          return parser.parse(texts.data(), texts.starts()[row], texts.ends()[row]);
        },
        limit);
  }

  /** Gives {@link PlainValues#NONE} for a value that it leaves alone. */
  interface Reading {
    long of(Vector input, int row);
  }

  /** Takes the results whose magnitude is below {@code limit}. */
  private static Shortcut toFixed(Reading reading, long limit) {
    return (input, row, results) -> {
      long value = reading.of(input, row);
      boolean fits = value > -limit && value < limit;
      if (fits) {
        ((FixedBuilder) results).add(value);
      }
      return fits;
    };
  }
}
