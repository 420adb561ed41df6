package io.spindle.sql.orc;

import io.spindle.sql.type.Types;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.time.ZoneId;
import org.apache.orc.OrcProto;
import org.apache.orc.protobuf.ByteString;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** The count and the bounds of the values that have been written to a column. */
final class Statistics {
  private static final int LONGEST_BOUND = 1024;

  private final DataType type;
  private final ZoneId zone;
  private final Ordering ordering;
  private long count;
  private long trueCount;
  private double sum;
  private boolean hasNull;
  private @Nullable Vector min;
  private @Nullable Vector max;

  Statistics(DataType type, ZoneId zone) {
    this.type = type;
    this.zone = zone;
    this.ordering = new Ordering(type instanceof AtomicType ? type : Types.INT);
  }

  boolean hasNull() {
    return hasNull;
  }

  /**
   * @param values none of them null
   */
  void add(Vector values, boolean hadNulls) {
    hasNull |= hadNulls;
    count += values.size();
    if (values.size() == 0 || !(type instanceof AtomicType) || type instanceof BinaryType) {
      return;
    } else if (values instanceof FixedVector numbers && numbers.high() == null) {
      include(Types.isFloating(type) ? boundsOfReals(numbers) : boundsOfIntegers(numbers));
      return;
    }
    Vector distinct = values instanceof DictionaryVector encoded ? usedEntries(encoded) : values;
    int least = 0;
    int greatest = 0;
    for (int row = 1; row < distinct.size(); row++) {
      least = ordering.compare(distinct, row, distinct, least) < 0 ? row : least;
      greatest =
          least != row && ordering.compare(distinct, row, distinct, greatest) > 0 ? row : greatest;
    }
    VectorBuilder bounds = VectorBuilder.of(type, 2);
    bounds.add(distinct, least);
    bounds.add(distinct, greatest);
    include(bounds.build());
  }

  private static Vector usedEntries(DictionaryVector encoded) {
    int entries = encoded.dictionary().size();
    return entries > encoded.size()
        ? encoded.asBytes()
        : encoded
            .dictionary()
            .gather(
                Selections.where(
                    Selections.flags(Selections.trim(encoded.ids(), encoded.size()), entries),
                    true,
                    entries));
  }

  private Vector boundsOfIntegers(FixedVector numbers) {
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    long ones = 0;
    long[] values = numbers.values();
    for (int row = 0; row < numbers.size(); row++) {
      least = Math.min(least, values[row]);
      greatest = Math.max(greatest, values[row]);
      ones += values[row] & 1;
    }
    trueCount += ones;
    return FixedVector.of(least, greatest);
  }

  private Vector boundsOfReals(FixedVector numbers) {
    double least = Double.POSITIVE_INFINITY;
    double greatest = Double.NEGATIVE_INFINITY;
    for (int row = 0; row < numbers.size(); row++) {
      double value = numbers.doubleAt(row);
      least = Math.min(least, value);
      greatest = Math.max(greatest, value);
      sum += value;
    }
    return FixedVector.of(Double.doubleToRawLongBits(least), Double.doubleToRawLongBits(greatest));
  }

  private void include(Vector values) {
    for (int row = 0; row < values.size(); row++) {
      min = min == null || ordering.compare(values, row, min, 0) < 0 ? values.repeat(row, 1) : min;
      max = max == null || ordering.compare(values, row, max, 0) > 0 ? values.repeat(row, 1) : max;
    }
  }

  void add(Statistics other) {
    count += other.count;
    trueCount += other.trueCount;
    sum += other.sum;
    hasNull |= other.hasNull;
    if (other.min != null && other.max != null) {
      include(other.min);
      include(other.max);
    }
  }

  OrcProto.ColumnStatistics toMessage() {
    OrcProto.ColumnStatistics.Builder known =
        OrcProto.ColumnStatistics.newBuilder().setNumberOfValues(count).setHasNull(hasNull);
    if (min instanceof BytesVector least && max instanceof BytesVector greatest) {
      if (Math.max(least.lengthAt(0), greatest.lengthAt(0)) <= LONGEST_BOUND) {
        known.setStringStatistics(
            OrcProto.StringStatistics.newBuilder()
                .setMinimumBytes(ByteString.copyFrom(least.bytesAt(0)))
                .setMaximumBytes(ByteString.copyFrom(greatest.bytesAt(0))));
      }
    } else if (min instanceof FixedVector least && max instanceof FixedVector greatest) {
      addBounds(least, greatest, known);
    }
    return known.build();
  }

  private void addBounds(
      FixedVector least, FixedVector greatest, OrcProto.ColumnStatistics.Builder known) {
    switch (OrcTypes.kindOf(type)) {
      case BOOLEAN ->
          known.setBucketStatistics(OrcProto.BucketStatistics.newBuilder().addCount(trueCount));
      case FLOAT, DOUBLE ->
          known.setDoubleStatistics(
              OrcProto.DoubleStatistics.newBuilder()
                  .setMinimum(least.doubleAt(0))
                  .setMaximum(greatest.doubleAt(0))
                  .setSum(sum));
      case DATE ->
          known.setDateStatistics(
              OrcProto.DateStatistics.newBuilder()
                  .setMinimum((int) least.get(0))
                  .setMaximum((int) greatest.get(0)));
      case DECIMAL -> {
        int scale = ((DecimalType) type).scale();
        known.setDecimalStatistics(
            OrcProto.DecimalStatistics.newBuilder()
                .setMinimum(Decimals.get(least, 0, scale).toPlainString())
                .setMaximum(Decimals.get(greatest, 0, scale).toPlainString()));
      }
      // A clock that is put back shows an earlier time for a later instant, hence the margin.
      case TIMESTAMP ->
          known.setTimestampStatistics(
              OrcProto.TimestampStatistics.newBuilder()
                  .setMinimumUtc(
                      Math.floorDiv(DateTimes.toLocal(least.get(0), zone) - DateTimes.HOUR, 1000))
                  .setMaximumUtc(
                      Math.floorDiv(
                          DateTimes.toLocal(greatest.get(0), zone) + DateTimes.HOUR, 1000)));
      default ->
          known.setIntStatistics(
              OrcProto.IntegerStatistics.newBuilder()
                  .setMinimum(least.get(0))
                  .setMaximum(greatest.get(0)));
    }
  }
}
