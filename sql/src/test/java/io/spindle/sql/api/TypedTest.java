package io.spindle.sql.api;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.desc;
import static org.apache.spark.sql.functions.max;
import static org.apache.spark.sql.functions.sum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Spliterators;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.function.CoGroupFunction;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.FlatMapGroupsFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapGroupsFunction;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.api.java.function.ReduceFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.KeyValueGroupedDataset;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import scala.Tuple2;

class TypedTest extends ApiTestBase {
  public static final class Line implements Serializable {
    private String item;
    private int count;

    public static Line of(String item, int count) {
      Line line = new Line();
      line.item = item;
      line.count = count;
      return line;
    }

    public String getItem() {
      return item;
    }

    public void setItem(String item) {
      this.item = item;
    }

    public int getCount() {
      return count;
    }

    public void setCount(int count) {
      this.count = count;
    }

    @Override
    public String toString() {
      return count + item;
    }
  }

  public static final class Order implements Serializable {
    private List<Line> lines;
    private Map<String, Long> tags;
    private DayOfWeek day;
    private LocalDate due;
    private double[] weights;

    public List<Line> getLines() {
      return lines;
    }

    public void setLines(List<Line> lines) {
      this.lines = lines;
    }

    public Map<String, Long> getTags() {
      return tags;
    }

    public void setTags(Map<String, Long> tags) {
      this.tags = tags;
    }

    public DayOfWeek getDay() {
      return day;
    }

    public void setDay(DayOfWeek day) {
      this.day = day;
    }

    public LocalDate getDue() {
      return due;
    }

    public void setDue(LocalDate due) {
      this.due = due;
    }

    public double[] getWeights() {
      return weights;
    }

    public void setWeights(double[] weights) {
      this.weights = weights;
    }
  }

  /** Java can pass untyped aggregates only to groups of plain objects. */
  @SuppressWarnings("unchecked")
  private static final Encoder<Object> ANY_LINE =
      Encoders.bean((Class<Object>) (Class<?>) Line.class);

  private Dataset<Line> lines() {
    return spark.createDataset(
        List.of(Line.of("a", 1), Line.of("b", 2), Line.of("a", 3)), Encoders.bean(Line.class));
  }

  private KeyValueGroupedDataset<String, Line> byItem(Dataset<Line> lines) {
    return lines.groupByKey((MapFunction<Line, String>) Line::getItem, Encoders.STRING());
  }

  private static String join(Iterator<?> values) {
    StringBuilder text = new StringBuilder();
    values.forEachRemaining(text::append);
    return text.toString();
  }

  @Test
  void nestedBeansSurviveAShuffle() {
    Order order = new Order();
    order.setLines(Arrays.asList(Line.of("a", 1), null));
    order.setTags(Map.of("k", 2L));
    order.setDay(DayOfWeek.FRIDAY);
    order.setDue(LocalDate.of(1500, 3, 1));
    order.setWeights(new double[] {0.5});
    Dataset<Order> orders =
        spark.createDataset(List.of(order, new Order()), Encoders.bean(Order.class));
    assertThat(orders.schema().catalogString())
        .isEqualTo(
            "struct<day:string,due:date,lines:array<struct<count:int,item:string>>,tags:map<string,bigint>,weights:array<double>>");
    assertThat(orders.repartition(2).orderBy(desc("due")).collectAsList())
        .usingRecursiveComparison()
        .isEqualTo(List.of(order, new Order()));
  }

  @Test
  void columnsAreMatchedToPropertiesByNameAndWidened() {
    assertThat(
            spark
                .sql("SELECT 'x' AS ITEM, 0 AS extra, 7S AS count")
                .as(Encoders.bean(Line.class))
                .first())
        .hasToString("7x");
    assertFails(
        "CANNOT_UP_CAST_DATATYPE",
        () -> spark.sql("SELECT 'x' AS item, 7L AS count").as(Encoders.bean(Line.class)).first());
    assertFails(
        "UNRESOLVED_COLUMN.WITH_SUGGESTION",
        () -> spark.sql("SELECT 'x' AS item").as(Encoders.bean(Line.class)).first());
    assertFails(
        "NOT_NULL_ASSERT_VIOLATION",
        () ->
            spark
                .sql("SELECT 'x' AS item, int(NULL) AS count")
                .as(Encoders.bean(Line.class))
                .first());
  }

  @Test
  void functionsMapFilterAndFlatten() {
    Dataset<String> words =
        lines()
            .filter((FilterFunction<Line>) line -> line.getCount() > 1)
            .flatMap(
                (FlatMapFunction<Line, String>)
                    line -> Collections.nCopies(line.getCount(), line.getItem()).iterator(),
                Encoders.STRING());
    assertTable(words, "value:string", "[a] [a] [a] [b] [b]");
    assertTable(
        words
            .distinct()
            .map(
                (MapFunction<String, Tuple2<String, Line>>)
                    word -> new Tuple2<>(word, Line.of(word, 0)),
                Encoders.tuple(Encoders.STRING(), Encoders.bean(Line.class))),
        "_1:string,_2:struct<count:int,item:string>",
        "[a,[0,a]] [b,[0,b]]");
    assertThat(spark.range(5).reduce((ReduceFunction<Long>) Long::sum)).isEqualTo(10);
  }

  @Test
  void aFunctionMayReuseItsResult() {
    Dataset<Line> lines =
        spark
            .range(0, 3, 1, 1)
            .mapPartitions(
                (MapPartitionsFunction<Long, Line>)
                    ids -> {
                      Line reused = Line.of("r", 0);
                      return StreamSupport.stream(
                              Spliterators.spliteratorUnknownSize(ids, 0), false)
                          .map(
                              id -> {
                                reused.setCount(id.intValue());
                                return reused;
                              })
                          .iterator();
                    },
                Encoders.bean(Line.class));
    assertThat(rowsOf(lines)).isEqualTo("[0,r] [1,r] [2,r]");
  }

  @Test
  void groupsAreCountedReducedAndMapped() {
    assertTable(byItem(lines()).count(), "key:string,count(1):bigint", "[a,2] [b,1]");
    assertThat(
            byItem(lines())
                .reduceGroups(
                    (ReduceFunction<Line>)
                        (a, b) -> Line.of(a.getItem(), a.getCount() + b.getCount()))
                .collectAsList())
        .map(Object::toString)
        .containsExactlyInAnyOrder("(a,4a)", "(b,2b)");
    assertThat(
            rowsOf(
                byItem(lines())
                    .flatMapSortedGroups(
                        new Column[] {desc("count")},
                        (FlatMapGroupsFunction<String, Line, String>)
                            (key, values) -> List.of(join(values)).iterator(),
                        Encoders.STRING())))
        .isEqualTo("[2b] [3a1a]");
    assertThat(
            rowsOf(
                byItem(lines())
                    .mapValues((MapFunction<Line, Integer>) Line::getCount, Encoders.INT())
                    .mapGroups(
                        (MapGroupsFunction<String, Integer, String>) (key, values) -> key,
                        Encoders.STRING())))
        .isEqualTo("[a] [b]");
    assertThat(
            rowsOf(
                lines()
                    .groupBy("item")
                    .as(Encoders.STRING(), ANY_LINE)
                    .agg(sum("count").as(Encoders.LONG()), max("count").as(Encoders.INT()))))
        .isEqualTo("[a,4,3] [b,2,2]");
    assertThat(
            rowsOf(
                lines()
                    .groupBy("count")
                    .as(Encoders.LONG(), Encoders.bean(Line.class))
                    .mapGroups(
                        (MapGroupsFunction<Long, Line, String>) (key, values) -> key + join(values),
                        Encoders.STRING())))
        .isEqualTo("[11a] [22b] [33a]");
  }

  @Test
  void cogroupSeesKeysOfEitherSide() {
    Dataset<Line> others =
        spark.createDataset(
            List.of(Line.of("a", 9), Line.of("c", 7), Line.of("a", 8)), Encoders.bean(Line.class));
    CoGroupFunction<String, Line, Line, String> both =
        (key, left, right) -> List.of(join(right) + "/" + join(left)).iterator();
    assertThat(
            rowsOf(
                byItem(lines())
                    .cogroupSorted(
                        byItem(others),
                        new Column[] {desc("count")},
                        new Column[] {col("count")},
                        both,
                        Encoders.STRING())))
        .isEqualTo("[/2b] [7c/] [8a9a/3a1a]");
  }

  @Test
  void joinWithGivesNullForAMissingSide() {
    Dataset<Line> lines = lines();
    Dataset<Long> ids = spark.range(3, 5);
    assertThat(
            lines.joinWith(ids, lines.col("count").equalTo(ids.col("id")), "full").collectAsList())
        .map(Object::toString)
        .containsExactlyInAnyOrder("(1a,null)", "(2b,null)", "(3a,3)", "(null,4)");
  }

  @Test
  void anyObjectCanBeSerialized() {
    for (var encoder : List.of(Encoders.kryo(Line.class), Encoders.javaSerialization(Line.class))) {
      Dataset<Line> lines = spark.createDataset(List.of(Line.of("a", 1)), encoder);
      assertThat(lines.schema().catalogString()).isEqualTo("struct<value:binary>");
      assertThat(
              lines
                  .repartition(2)
                  .map((MapFunction<Line, Line>) line -> Line.of(line.getItem(), 5), encoder)
                  .first())
          .hasToString("5a");
    }
  }

  @Test
  void datasetsAndRddsConvertBothWays() {
    assertTable(
        spark.createDataFrame(
            lines().javaRDD().map(line -> Line.of("z", line.getCount())), Line.class),
        "count:int,item:string",
        "[1,z] [2,z] [3,z]");
    assertThatThrownBy(
            () ->
                spark
                    .createDataFrame(
                        lines().javaRDD().map(line -> RowFactory.create(line.getItem())),
                        StructType.fromDDL("n INT"))
                    .collectAsList())
        .hasStackTraceContaining("java.lang.String");
  }
}
