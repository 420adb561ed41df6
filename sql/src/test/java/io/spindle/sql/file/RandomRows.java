package io.spindle.sql.file;

import static java.util.stream.Collectors.joining;

import io.spindle.sql.type.Types;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import scala.jdk.javaapi.CollectionConverters;

/** Seeded schemas and rows, with awkward values, repeats, and long stretches of nulls. */
public final class RandomRows {
  private static final List<DataType> PRIMITIVES =
      List.of(
          Types.BOOLEAN,
          Types.BYTE,
          Types.SHORT,
          Types.INT,
          Types.LONG,
          Types.FLOAT,
          Types.DOUBLE,
          Types.STRING,
          Types.BINARY,
          Types.DATE,
          Types.TIMESTAMP,
          Types.TIMESTAMP_NTZ,
          DataTypes.createDecimalType(9, 2),
          DataTypes.createDecimalType(18, 0),
          DataTypes.createDecimalType(19, 4),
          DataTypes.createDecimalType(38, 10));
  private static final double[] DOUBLES = {
    0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MIN_VALUE
  };
  private static final String[] STEMS = {
    "", "a", "é", "日本", "\uD83D\uDE00", "z".repeat(70), "é".repeat(40)
  };

  private final Random random;

  public RandomRows(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  public <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** Every primitive type, and then some nested columns. */
  public StructType schema(int nestedColumns) {
    StructType schema = new StructType();
    for (int i = 0; i < PRIMITIVES.size() + nestedColumns; i++) {
      schema = schema.add("c" + i, i < PRIMITIVES.size() ? PRIMITIVES.get(i) : nested(3));
    }
    return schema;
  }

  private DataType nested(int depth) {
    Supplier<DataType> part =
        () -> depth == 1 || random.nextBoolean() ? pick(PRIMITIVES) : nested(depth - 1);
    return switch (random.nextInt(3)) {
      case 0 -> DataTypes.createArrayType(part.get());
      case 1 -> DataTypes.createMapType(pick(List.of(Types.INT, Types.STRING)), part.get());
      default -> new StructType().add("a", part.get()).add("b", part.get());
    };
  }

  public List<Row> rows(StructType schema, int count) {
    StructField[] fields = schema.fields();
    Object[][] cells = new Object[count][fields.length];
    for (int column = 0; column < fields.length; column++) {
      for (int row = 0; row < count; ) {
        double nulls = pick(List.of(0.0, 0.0, 0.1, 1.0));
        int variety = pick(List.of(1, 3, 40, Integer.MAX_VALUE));
        long base = random.nextLong();
        for (int end = Math.min(count, row + 1 + random.nextInt(count)); row < end; row++) {
          cells[row][column] =
              random.nextDouble() < nulls
                  ? null
                  : value(
                      fields[column].dataType(),
                      new SplittableRandom(base + random.nextInt(variety)));
        }
      }
    }
    return Arrays.stream(cells).map(RowFactory::create).toList();
  }

  private static Object valueOrNull(DataType type, SplittableRandom random) {
    return random.nextInt(5) == 0 ? null : value(type, random);
  }

  private static Object value(DataType type, SplittableRandom random) {
    long bits = random.nextLong() >> random.nextInt(64);
    if (type instanceof ArrayType array) {
      return Stream.generate(() -> valueOrNull(array.elementType(), random))
          .limit(random.nextInt(4))
          .toList();
    } else if (type instanceof MapType map) {
      Map<Object, Object> entries = new LinkedHashMap<>();
      for (int i = random.nextInt(4); i > 0; i--) {
        entries.put(value(map.keyType(), random), valueOrNull(map.valueType(), random));
      }
      return entries;
    } else if (type instanceof StructType struct) {
      return RowFactory.create(
          Arrays.stream(struct.fields())
              .map(field -> valueOrNull(field.dataType(), random))
              .toArray());
    } else if (type instanceof DecimalType decimal) {
      BigInteger large =
          BigInteger.valueOf(bits)
              .multiply(BigInteger.valueOf(random.nextLong() >> random.nextInt(64)));
      return new BigDecimal(
          large.remainder(BigInteger.TEN.pow(decimal.precision())), decimal.scale());
    }
    double real = random.nextInt(20) == 0 ? DOUBLES[random.nextInt(DOUBLES.length)] : bits / 8.0;
    Instant instant =
        Instant.EPOCH.plus(bits % 60_000_000_000_000_000L, java.time.temporal.ChronoUnit.MICROS);
    String text = STEMS[random.nextInt(STEMS.length)] + (random.nextInt(8) == 0 ? "" : bits);
    return switch (type.typeName()) {
      case "boolean" -> random.nextBoolean();
      case "byte" -> Byte.valueOf((byte) bits);
      case "short" -> Short.valueOf((short) bits);
      case "integer" -> Integer.valueOf((int) bits);
      case "long" -> Long.valueOf(bits);
      case "float" -> Float.valueOf((float) real);
      case "double" -> Double.valueOf(real);
      case "string" -> text;
      case "binary" -> BigInteger.valueOf(bits).toByteArray();
      case "date" -> LocalDate.ofEpochDay(bits % 700_000);
      case "timestamp" -> instant;
      default -> LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
    };
  }

  /** Text that is equal for equal rows, whichever classes hold their collections. */
  public static List<String> describe(List<Row> rows) {
    return rows.stream().map(RandomRows::textOf).toList();
  }

  private static String textOf(Object value) {
    if (value instanceof Row row) {
      return textOf(IntStream.range(0, row.size()).mapToObj(row::get).toList());
    } else if (value instanceof scala.collection.Map<?, ?> map) {
      return textOf(CollectionConverters.asJava(map));
    } else if (value instanceof scala.collection.Seq<?> sequence) {
      return textOf(CollectionConverters.asJava(sequence));
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> textOf(entry.getKey()) + "=" + textOf(entry.getValue()))
          .sorted()
          .collect(joining(",", "{", "}"));
    } else if (value instanceof List<?> list) {
      return list.stream().map(RandomRows::textOf).collect(joining(",", "[", "]"));
    }
    return value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : String.valueOf(value);
  }
}
