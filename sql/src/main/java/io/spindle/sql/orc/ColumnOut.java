package io.spindle.sql.orc;

import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DateColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;

/** Copies vectors into orc-core's. */
final class ColumnOut {
  private ColumnOut() {}

  static void copy(Vector from, ColumnVector to) {
    int size = from.size();
    to.ensureSize(size, false);
    to.reset();
    boolean[] nulls = from.nulls();
    if (nulls != null) {
      to.noNulls = false;
      System.arraycopy(nulls, 0, to.isNull, 0, size);
    }
    if (to instanceof StructColumnVector structs) {
      for (int i = 0; i < structs.fields.length; i++) {
        copy(((StructVector) from).extract(i), structs.fields[i]);
      }
    } else if (to instanceof MultiValuedColumnVector ranges) {
      copyArrays(((ArrayVector) from).compact(), ranges);
    } else if (to instanceof BytesColumnVector strings) {
      BytesVector bytes = from.asBytes();
      for (int row = 0; row < size; row++) {
        strings.setRef(row, bytes.data(), bytes.starts()[row], bytes.lengthAt(row));
      }
    } else if (to instanceof DoubleColumnVector reals) {
      long[] bits = from.asFixed().values();
      for (int row = 0; row < size; row++) {
        reals.vector[row] = Double.longBitsToDouble(bits[row]);
      }
    } else if (to instanceof DecimalColumnVector decimals) {
      copyWideDecimals(from.asFixed(), decimals);
    } else if (to instanceof TimestampColumnVector times) {
      copyTimestamps(from.asFixed(), times);
    } else {
      if (to instanceof DateColumnVector dates) {
        dates.changeCalendar(true, false);
      }
      System.arraycopy(from.asFixed().values(), 0, ((LongColumnVector) to).vector, 0, size);
    }
  }

  private static void copyArrays(ArrayVector from, MultiValuedColumnVector to) {
    for (int row = 0; row < from.size(); row++) {
      to.offsets[row] = from.starts()[row];
      to.lengths[row] = from.lengthAt(row);
    }
    to.childCount = from.elements().size();
    if (to instanceof MapColumnVector maps) {
      copy(((StructVector) from.elements()).field(0), maps.keys);
      copy(((StructVector) from.elements()).field(1), maps.values);
    } else {
      copy(from.elements(), ((ListColumnVector) to).child);
    }
  }

  private static void copyWideDecimals(FixedVector from, DecimalColumnVector to) {
    for (int row = 0; row < from.size(); row++) {
      if (from.isNull(row)) {
        continue;
      }
      long low = from.get(row);
      if (from.highAt(row) == low >> 63 && low != Long.MIN_VALUE) {
        to.vector[row].setFromLongAndScale(low, to.scale);
      } else {
        to.vector[row].setFromBigIntegerBytesAndScale(
            Decimals.get(from, row, to.scale).unscaledValue().toByteArray(), to.scale);
      }
    }
  }

  private static void copyTimestamps(FixedVector from, TimestampColumnVector to) {
    to.changeCalendar(true, false);
    for (int row = 0; row < from.size(); row++) {
      long micros = from.isNull(row) ? 0 : from.get(row);
      if (micros < 0 && micros >= 1000 - DateTimes.SECOND) {
        throw SqlErrors.runtime(
            "DATETIME_OVERFLOW",
            "ORC cannot hold %s: a fraction of the last second before 1970 would be read back a second late. Cut it with date_trunc, or write Parquet.",
            DateTimes.instant(micros));
      }
      to.time[row] = Math.floorDiv(micros, 1000);
      to.nanos[row] = (int) Math.floorMod(micros, DateTimes.SECOND) * 1000;
    }
  }
}
