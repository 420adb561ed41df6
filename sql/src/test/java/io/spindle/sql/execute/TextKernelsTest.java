package io.spindle.sql.execute;

import static org.apache.spark.sql.functions.call_function;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/**
 * The kernels that work straight on bytes, against the JDK's own regular expressions and formats.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TextKernelsTest {
  private static final List<String> ATOMS =
      List.of(
          "a",
          "b",
          "1",
          ".",
          "\\.",
          "\\d",
          "\\W",
          "\\s",
          "[ab]",
          "[^a1]",
          "[a-c&&[^b]]",
          "[\\d-]",
          "/",
          "A",
          "ab",
          "(?:a|b1)",
          "(?:c|)",
          "é");
  private static final List<String> REPEATS =
      List.of("", "", "", "*", "+", "?", "{2}", "{1,}", "{0,2}", "+?", "*?", "{1,2}?", "*+");

  private SparkSession spark;

  @BeforeAll
  void start() {
    spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.sql.session.timeZone", "Europe/Paris")
            .getOrCreate();
  }

  @AfterAll
  void stop() {
    spark.stop();
  }

  private static String pick(List<String> options, Random random) {
    return options.get(random.nextInt(options.size()));
  }

  private static String atoms(Random random, int most) {
    return Stream.generate(() -> pick(ATOMS, random) + pick(REPEATS, random))
        .limit(random.nextInt(most + 1))
        .collect(Collectors.joining());
  }

  @Test
  void regularExpressionsFindWhatTheJdkFinds() {
    Random random = new Random(1);
    List<String> texts =
        Stream.generate(
                () ->
                    Stream.generate(
                            () ->
                                pick(
                                    List.of(
                                        "a", "a", "b", "b", "c", "1", "1", ".", "/", " ", "-", "\n",
                                        "é"),
                                    random))
                        .limit(random.nextInt(9))
                        .collect(Collectors.joining()))
            .limit(200)
            .toList();
    Dataset<String> rows = spark.createDataset(texts, Encoders.STRING());
    for (int i = 0; i < 700; i++) {
      String regex =
          pick(List.of("", "", "", "^", "(?i)"), random)
              + atoms(random, 2)
              + "("
              + atoms(random, 2)
              + pick(List.of("", "|" + atoms(random, 2)), random)
              + pick(List.of(")", ")", ")?"), random)
              + atoms(random, 1)
              + pick(List.of("", "", "$", "|^b", "$|c"), random);
      Pattern pattern = Pattern.compile(regex);
      Column text = col("value");
      for (Row row :
          rows.select(
                  text,
                  text.rlike(regex),
                  call_function("regexp_extract", text, lit(regex), lit(1)),
                  call_function("regexp_replace", text, lit(regex), lit("<>")),
                  call_function("split", text, lit(regex)))
              .collectAsList()) {
        Matcher matcher = pattern.matcher(row.getString(0));
        boolean found = matcher.find();
        assertThat(List.of(row.get(1), row.get(2), row.get(3), row.getList(4)))
            .as("%s in '%s'", regex, row.get(0))
            .containsExactly(
                found,
                found && matcher.group(1) != null ? matcher.group(1) : "",
                matcher.replaceAll("<>"),
                List.of(pattern.split(row.getString(0), -1)));
      }
    }
  }

  @Test
  void numbersAreCastAsTheJdkCastsThem() {
    Random random = new Random(2);
    List<Double> numbers =
        Stream.generate(
                () -> (random.nextLong() >> random.nextInt(64)) / Math.pow(10, random.nextInt(9)))
            .limit(20_000)
            .toList();
    for (Row row :
        spark
            .createDataset(numbers, Encoders.DOUBLE())
            .selectExpr(
                "value",
                "string(value)",
                "double(string(value))",
                "try_cast(value AS INT)",
                "string(CAST(value AS DECIMAL(30,3)))",
                "round(CAST(string(value) AS DECIMAL(30,3)), 1)")
            .collectAsList()) {
      double value = row.getDouble(0);
      BigDecimal decimal = BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP);
      assertThat(row)
          .isEqualTo(
              RowFactory.create(
                  value,
                  Double.toString(value),
                  value,
                  (long) value == (int) value ? (Object) (int) value : null,
                  decimal.toPlainString(),
                  decimal.setScale(1, RoundingMode.HALF_UP)));
    }
  }

  @Test
  void timesAreWrittenAsTheJdkWritesThemAndAreReadBack() {
    ZoneId zone = ZoneId.of("Europe/Paris");
    for (String pattern :
        List.of("yyyy-MM-dd HH:mm:ss", "dd/MM/yyyy HHmmss.SSS", "yyyyMMdd'T'HH_mm_ss'Z'")) {
      Column time = call_function("timestamp_seconds", col("id"));
      Column text = call_function("date_format", time, lit(pattern));
      for (Row row :
          spark
              .range(-62_000_000_000L, 253_000_000_000L, 98_765_431L)
              .select(
                  col("id"),
                  text,
                  call_function("unix_timestamp", text, lit(pattern)),
                  time.cast("string").cast("timestamp").cast("long"))
              .collectAsList()) {
        ZonedDateTime expected = Instant.ofEpochSecond(row.getLong(0)).atZone(zone);
        long readBack = expected.withEarlierOffsetAtOverlap().toEpochSecond();
        assertThat(List.of(row.get(1), row.get(2), row.get(3)))
            .containsExactly(
                DateTimeFormatter.ofPattern(pattern).format(expected), readBack, readBack);
      }
    }
  }
}
