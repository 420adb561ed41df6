package io.spindle.sql.orc;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.sql.file.LegacyCalendar;
import io.spindle.sql.file.skip.Zone;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.value.Values;
import java.math.BigDecimal;
import org.apache.orc.OrcProto;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Takes from a file's statistics what can be trusted. */
final class Zones {
  /** The first writer versions without known faults in the bounds of strings, and of decimals. */
  private static final int SOUND_STRINGS = 1;

  private static final int SOUND_DECIMALS = 7;

  private Zones() {}

  private static int versionOf(OrcInput file) {
    return file.footer().getWriter() == 0
        ? file.reader().getFileTail().getPostscript().getWriterVersion()
        : SOUND_DECIMALS;
  }

  /** The first writers also got the maximum wrong when they merged row groups into a stripe. */
  static boolean trustsStripes(OrcInput file) {
    return versionOf(file) >= SOUND_STRINGS;
  }

  /** A writer replaces bytes that are not UTF-8, after which the text bounds nothing. */
  private static byte @Nullable [] boundOf(boolean isSet, String text) {
    return isSet && text.indexOf('\uFFFD') < 0 ? text.getBytes(UTF_8) : null;
  }

  /**
   * @param type the column's own, which is also the one that is wanted
   */
  static Zone of(
      OrcProto.ColumnStatistics known, long from, long to, DataType type, OrcInput file) {
    int version = versionOf(file);
    Object min = null;
    Object max = null;
    if (known.getIntStatistics().hasMaximum()) {
      min = known.getIntStatistics().getMinimum();
      max = known.getIntStatistics().getMaximum();
    } else if (known.getDoubleStatistics().hasMaximum()
        && known.getDoubleStatistics().hasSum()
        && Double.isFinite(known.getDoubleStatistics().getSum())) {
      // Only the sum shows whether there is a NaN, which is above any bound.
      min = known.getDoubleStatistics().getMinimum();
      max = known.getDoubleStatistics().getMaximum();
    } else if (known.hasStringStatistics() && version >= SOUND_STRINGS) {
      OrcProto.StringStatistics strings = known.getStringStatistics();
      min = boundOf(strings.hasMinimum(), strings.getMinimum());
      max = boundOf(strings.hasMaximum(), strings.getMaximum());
    } else if (known.getDateStatistics().hasMaximum()
        && known.getDateStatistics().getMinimum() >= LegacyCalendar.FIRST_GREGORIAN_DAY) {
      min = (long) known.getDateStatistics().getMinimum();
      max = (long) known.getDateStatistics().getMaximum();
    } else if (known.getDecimalStatistics().hasMaximum()
        && version >= SOUND_DECIMALS
        && type instanceof DecimalType decimal) {
      min = Decimals.fit(new BigDecimal(known.getDecimalStatistics().getMinimum()), decimal);
      max = Decimals.fit(new BigDecimal(known.getDecimalStatistics().getMaximum()), decimal);
    } else if (known.getTimestampStatistics().hasMaximumUtc()
        && known.getTimestampStatistics().getMinimumUtc()
            > LegacyCalendar.FIRST_AGREED_MICROS / 1000) {
      // These are times on the writer's clock, which is less than a day from any other.
      min = known.getTimestampStatistics().getMinimumUtc() * 1000 - DateTimes.DAY;
      max = known.getTimestampStatistics().getMaximumUtc() * 1000 + DateTimes.DAY;
    }
    return new Zone(
        from,
        to,
        min == null ? null : Values.vectorOf(min, type),
        max == null ? null : Values.vectorOf(max, type),
        !known.hasHasNull() || known.getHasNull() || known.getNumberOfValues() < to - from,
        // Rows with neither values nor nulls were never counted.
        !known.hasNumberOfValues() || known.getNumberOfValues() > 0 || !known.getHasNull());
  }
}
