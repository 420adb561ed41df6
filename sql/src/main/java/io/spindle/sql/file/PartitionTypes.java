package io.spindle.sql.file;

import io.spindle.sql.type.Types;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Finds the type of a partition column from its values, as Spark does. */
final class PartitionTypes {
  private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+");
  private static final Pattern FRACTIONAL =
      Pattern.compile("[+-]?((\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?|Infinity)|NaN");
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
  private static final Pattern TIMESTAMP =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d(\\.\\d)?");

  private PartitionTypes() {}

  /** A column with nothing but nulls is a string. */
  static DataType infer(List<@Nullable String> values) {
    return values.stream()
        .filter(Objects::nonNull)
        .distinct()
        .map(PartitionTypes::typeOf)
        .reduce(PartitionTypes::wider)
        .orElse(Types.STRING);
  }

  static DataType typeOf(String value) {
    if (WHOLE.matcher(value).matches()) {
      BigDecimal number = new BigDecimal(value);
      int bits = number.unscaledValue().bitLength();
      return bits < 32
          ? Types.INT
          : bits < 64
              ? Types.LONG
              : number.precision() <= 38
                  ? DataTypes.createDecimalType(number.precision(), 0)
                  : Types.STRING;
    } else if (FRACTIONAL.matcher(value).matches()) {
      return Types.DOUBLE;
    }
    try {
      if (DATE.matcher(value).matches()) {
        LocalDate unused = LocalDate.parse(value);
        return Types.DATE;
      } else if (TIMESTAMP.matcher(value).matches()) {
        LocalDateTime unused = LocalDateTime.parse(value.replace(' ', 'T'));
        return Types.TIMESTAMP;
      }
      return Types.STRING;
    } catch (DateTimeParseException noSuchDay) {
      return Types.STRING;
    }
  }

  private static DataType wider(DataType left, DataType right) {
    if (left.equals(right)) {
      return left;
    }
    Set<DataType> both = Set.of(left, right);
    if (both.equals(Set.of(Types.INT, Types.DOUBLE))) {
      return Types.DOUBLE;
    } else if (both.equals(Set.of(Types.INT, Types.LONG))) {
      return Types.LONG;
    } else if (both.equals(Set.of(Types.DATE, Types.TIMESTAMP))) {
      return Types.TIMESTAMP;
    }
    return digitsOf(left) > 0 && digitsOf(right) > 0
        ? DataTypes.createDecimalType(Math.max(digitsOf(left), digitsOf(right)), 0)
        : Types.STRING;
  }

  private static int digitsOf(DataType type) {
    return type instanceof DecimalType decimal
        ? decimal.precision()
        : type.equals(Types.LONG) ? 20 : type.equals(Types.INT) ? 10 : 0;
  }
}
