package io.spindle.sql.api;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.sql.api.TypedTest.Line;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.CoGroupFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapGroupsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.KeyValueGroupedDataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scala.Tuple2;

/** Where the groups of a typed Dataset begin and end. */
class TypedGroupsTest extends ApiTestBase {
  private static final Encoder<Line> LINE = Encoders.bean(Line.class);

  private static List<Line> randomLines(int seed, int items) {
    Random random = new Random(seed);
    return Stream.generate(() -> Line.of("item" + random.nextInt(items), random.nextInt(100)))
        .limit(300)
        .toList();
  }

  private static Map<String, Integer> totals(List<Line> lines) {
    return lines.stream().collect(groupingBy(Line::getItem, summingInt(Line::getCount)));
  }

  private static int total(Iterator<Line> lines) {
    int total = 0;
    while (lines.hasNext()) {
      total += lines.next().getCount();
    }
    return total;
  }

  private KeyValueGroupedDataset<String, Line> byItem(List<Line> lines) {
    return spark
        .createDataset(lines, LINE)
        .groupByKey((MapFunction<Line, String>) Line::getItem, Encoders.STRING());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 4096})
  void groupsSpanBatchesAndNeedNotBeReadToTheirEnd(int batchSize) {
    spark.conf().set("spindle.sql.batchSize", batchSize);
    List<Line> lines = randomLines(1, 30);
    MapGroupsFunction<String, Line, String> totalOrFirst =
        (item, group) -> item + " " + (item.endsWith("1") ? group.next().getItem() : total(group));

    assertThat(byItem(lines).mapGroups(totalOrFirst, Encoders.STRING()).collectAsList())
        .containsExactlyInAnyOrderElementsOf(
            totals(lines).entrySet().stream()
                .map(e -> e.getKey() + " " + (e.getKey().endsWith("1") ? e.getKey() : e.getValue()))
                .toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 4096})
  void cogroupedSidesSpanBatches(int batchSize) {
    spark.conf().set("spindle.sql.batchSize", batchSize);
    List<Line> left = randomLines(2, 20);
    List<Line> right = randomLines(3, 200);
    CoGroupFunction<String, Line, Line, String> both =
        (item, ours, theirs) -> List.of(item + " " + total(theirs) + " " + total(ours)).iterator();

    Map<String, Integer> ours = totals(left);
    Map<String, Integer> theirs = totals(right);
    assertThat(byItem(left).cogroup(byItem(right), both, Encoders.STRING()).collectAsList())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .map(k -> k + " " + theirs.getOrDefault(k, 0) + " " + ours.getOrDefault(k, 0))
                .toList());
  }

  @Test
  void keysAreComparedByValueAndNullIsOne() {
    Dataset<Row> rows =
        spark.sql(
            """
            VALUES (X'01', double('NaN'), 1), (X'01', double('NaN'), 2), (X'01', 1D, 4),
              (NULL, 1D, 8), (NULL, 1D, 16), (X'', 1D, 32)""");
    MapGroupsFunction<Tuple2<byte[], Double>, Row, Integer> sum =
        (key, group) -> {
          int total = 0;
          while (group.hasNext()) {
            total += group.next().getInt(2);
          }
          return total;
        };

    assertThat(
            rows.groupByKey(
                    (MapFunction<Row, Tuple2<byte[], Double>>)
                        row -> new Tuple2<>(row.<byte[]>getAs(0), row.getDouble(1)),
                    Encoders.tuple(Encoders.BINARY(), Encoders.DOUBLE()))
                .mapGroups(sum, Encoders.INT())
                .collectAsList())
        .containsExactlyInAnyOrder(3, 4, 24, 32);
  }

  @Test
  void aValueThatIsNeverReadNeedNotFitItsClass() {
    KeyValueGroupedDataset<String, Line> groups =
        spark
            .sql("VALUES ('a', 1), ('a', NULL) AS lines(item, count)")
            .groupBy("item")
            .as(Encoders.STRING(), LINE);
    MapGroupsFunction<String, Line, String> key = (item, group) -> item;
    MapGroupsFunction<String, Line, Integer> sum = (item, group) -> total(group);

    assertThat(rowsOf(groups.mapGroups(key, Encoders.STRING()))).isEqualTo("[a]");
    assertFails("NOT_NULL_ASSERT_VIOLATION", () -> groups.mapGroups(sum, Encoders.INT()).first());
  }

  @Test
  void valuesMayBeMappedToBeansAndNullsCollected() {
    MapFunction<Line, Line> doubled = line -> Line.of(null, 2 * line.getCount());
    MapGroupsFunction<String, Line, Integer> sumOfA =
        (item, group) -> item.equals("a") ? (Integer) total(group) : null;
    Dataset<Integer> sums =
        byItem(List.of(Line.of("a", 1), Line.of("b", 2), Line.of("a", 3)))
            .mapValues(doubled, LINE)
            .mapGroups(sumOfA, Encoders.INT());

    assertThat(sums.collectAsList()).containsExactlyInAnyOrder(8, null);
    assertThat((Object[]) sums.tail(2)).containsExactlyInAnyOrder(8, null);
  }
}
