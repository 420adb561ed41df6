package io.spindle.sql.parquet.read;

import java.util.function.LongUnaryOperator;
import java.util.Objects;
import io.spindle.codec.RawMemory;
import io.spindle.sql.parquet.schema.StoredType;

/** Turns values as they are stored into the vectors of their SQL type. None of them is null. */
final class StoredForms {
  private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;
  private static final long MICROS_PER_DAY = 86_400_000_000L;

  private StoredForms() {}

  static Vector decode(StoredType.Form form, Vector stored) {
    return switch (form) {
      case AS_IS -> stored;
      case FLOAT_BITS -> floats(stored.asFixed());
      case UNSIGNED_32 -> map(stored, value -> value & 0xffffffffL);
      case UNSIGNED_64 -> FixedVector.ofWide(stored.size(), stored.asFixed().values(), new long[stored.size()], null);
      case BIG_ENDIAN -> decimals(stored.asBytes());
      case MILLIS -> map(stored, value -> Math.multiplyExact(value, 1000));
      case NANOS -> map(stored, value -> Math.floorDiv(value, 1000));
      case INT96 -> timestamps(stored.asBytes());
    };
  }

  static Vector map(Vector numbers, LongUnaryOperator change) {
    long[] stored = numbers.asFixed().values();
    long[] values = new long[numbers.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = change.applyAsLong(stored[i]);
    }
    return FixedVector.of(values);
  }

  private static Vector floats(FixedVector bits) {
    long[] stored = bits.values();
    long[] values = new long[bits.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = Double.doubleToRawLongBits(Float.intBitsToFloat((int) stored[i]));
    }
    return FixedVector.of(values);
  }

  private static Vector timestamps(BytesVector stored) {
    long[] values = new long[stored.size()];
    for (int i = 0; i < values.length; i++) {
      int at = Objects.checkFromIndexSize(stored.starts()[i], 12, stored.ends()[i]);
      long day = RawMemory.getInt(stored.data(), at + 8) - JULIAN_DAY_OF_EPOCH;
      values[i] = day * MICROS_PER_DAY + Math.floorDiv(RawMemory.getLong(stored.data(), at), 1000);
    }
    return FixedVector.of(values);
  }

  private static Vector decimals(BytesVector stored) {
    byte[] data = stored.data();
    long[] low = new long[stored.size()];
    long[] high = new long[stored.size()];
    for (int i = 0; i < low.length; i++) {
      int length = Math.min(stored.lengthAt(i), 16); // Any more bytes only extend the sign.
      int end = stored.ends()[i];
      if (length > 8) {
        low[i] = Long.reverseBytes(RawMemory.getLong(data, end - 8));
        high[i] = signed(data, end - length, length - 8);
      } else if (length > 0) {
        low[i] = signed(data, end - length, length);
        high[i] = low[i] >> 63;
      }
    }
    return FixedVector.ofWide(low.length, low, high, null);
  }

  private static long signed(byte[] data, int at, int length) {
    return Long.reverseBytes(RawMemory.getUnsigned(data, at, length)) >> (64 - 8 * length);
  }
}
