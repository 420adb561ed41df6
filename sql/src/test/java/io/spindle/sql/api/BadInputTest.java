package io.spindle.sql.api;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.greatest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("spindle")
class BadInputTest extends ApiTestBase {
  @Test
  void aSyntaxErrorPointsAtItsLineAndColumn() {
    assertThatThrownBy(() -> spark.sql("SELECT 1,\n  2 + / 3"))
        .isInstanceOf(ParseException.class)
        .hasMessageContaining("line 2, pos 6")
        .hasMessageContaining("^^^");
  }

  @Test
  void anUnknownNameSuggestsTheNearestFirst() {
    staff().createOrReplaceTempView("staff");
    assertThatThrownBy(() -> staff().select("nmae"))
        .hasMessageContaining("Did you mean one of [`name`");
    assertThatThrownBy(() -> spark.sql("SELECT id\nFROM staff WHERE tema = 1"))
        .hasMessageContaining("[`team`")
        .hasMessageContaining("line 2, pos 17");
    assertThatThrownBy(() -> spark.table("stuff")).hasMessageContaining("[`staff`]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (                         | 1        | )
      abs(                      | 1        | )
      (SELECT                   | 1        | )
      CASE WHEN true THEN       | 1        | END
      NOT                       | true     | ''
      -                         | 1        | ''
      1 +                       | 1        | ''
      """)
  void nestingPastTheLimitIsRefused(String before, String inner, String after) {
    Function<Integer, String> nested =
        depth ->
            "SELECT "
                + (before + " ").repeat(depth)
                + inner
                + (" " + after).repeat(depth)
                + " AS x";
    assertThat(spark.sql(nested.apply(90)).count()).isEqualTo(1);
    assertFails("FAILED_TO_PARSE_TOO_COMPLEX", () -> spark.sql(nested.apply(50_000)));
  }

  @Test
  void aColumnNestedPastTheLimitIsRefused() {
    Function<Integer, Column> sum =
        terms ->
            Collections.nCopies(terms, col("id")).stream()
                .reduce(Column::plus)
                .orElseThrow()
                .as("x");
    assertThat(rowsOf(spark.range(1, 2).select(sum.apply(1500)))).isEqualTo("[1500]");
    assertFails("FAILED_TO_PARSE_TOO_COMPLEX", () -> spark.range(1).select(sum.apply(50_000)));
  }

  @Test
  void longListsAreNoNesting() {
    String alternatives =
        IntStream.range(0, 5000).mapToObj(i -> "id = " + 2 * i).collect(Collectors.joining(" OR "));
    assertThat(spark.range(10).where(alternatives).count()).isEqualTo(5);
    assertThat(
            spark
                .range(10)
                .where(col("id").isin(IntStream.range(5, 50_000).boxed().toArray()))
                .count())
        .isEqualTo(5);
  }

  /** Allocation stands in for time, which would depend on the machine. */
  @ParameterizedTest
  @CsvSource({"true", "false"})
  void chainedColumnsCostInProportionToTheirNumber(boolean replacing) {
    assertThat(bytesForChain(2000, replacing)).isLessThan(6 * bytesForChain(500, replacing));
  }

  private long bytesForChain(int length, boolean replacing) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getTotalThreadAllocatedBytes();
    Dataset<Row> table = spark.range(0, 1, 1, 1).toDF("c0");
    for (int i = 0; i < length; i++) {
      Column last = col(replacing ? "c0" : "c" + i);
      table = table.withColumn(replacing ? "c0" : "c" + (i + 1), greatest(last, last).plus(1));
    }
    Row row = table.first();
    assertThat(row.getLong(row.length() - 1)).isEqualTo(length);
    return threads.getTotalThreadAllocatedBytes() - before;
  }
}
