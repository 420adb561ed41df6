package io.spindle.sql.api;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.monotonically_increasing_id;
import static org.apache.spark.sql.functions.rand;
import static org.apache.spark.sql.functions.randn;
import static org.apache.spark.sql.functions.udaf;
import static org.apache.spark.sql.functions.udf;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.api.java.UDF3;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import scala.Tuple2;

class UserFunctionsTest extends ApiTestBase {
  public static final class Twice implements UDF1<Integer, Integer> {
    @Override
    public Integer call(Integer value) {
      return 2 * value;
    }
  }

  public static final class Mean extends Aggregator<Long, Tuple2<Long, Long>, Double> {
    @Override
    public Tuple2<Long, Long> zero() {
      return new Tuple2<>(0L, 0L);
    }

    @Override
    public Tuple2<Long, Long> reduce(Tuple2<Long, Long> sums, Long value) {
      return merge(sums, new Tuple2<>(value, 1L));
    }

    @Override
    public Tuple2<Long, Long> merge(Tuple2<Long, Long> first, Tuple2<Long, Long> second) {
      return new Tuple2<>(first._1() + second._1(), first._2() + second._2());
    }

    @Override
    public Double finish(Tuple2<Long, Long> sums) {
      return (double) sums._1() / sums._2();
    }

    @Override
    public Encoder<Tuple2<Long, Long>> bufferEncoder() {
      return Encoders.tuple(Encoders.LONG(), Encoders.LONG());
    }

    @Override
    public Encoder<Double> outputEncoder() {
      return Encoders.DOUBLE();
    }
  }

  @Test
  void functionsSeeNullsAndNestedValues() {
    spark
        .udf()
        .register(
            "describe",
            (UDF3<String, Row, scala.collection.Seq<Integer>, String>)
                (name, pair, list) -> name + pair.getAs("team") + list.size(),
            DataTypes.StringType);
    assertThat(
            rowsOf(
                staff()
                    .where("id > 2")
                    .selectExpr("DESCRIBE(name, struct(id, team), array(id, boss))")))
        .isEqualTo("[Cydev2] [nullops2]");
    UserDefinedFunction split =
        udf(
            (UDF1<Integer, Row>) id -> RowFactory.create(List.of(id), Map.of("k", id)),
            DataType.fromDDL("l ARRAY<INT>, m MAP<STRING, INT>"));
    assertTable(
        staff().limit(1).select(split.apply(col("id"))),
        "UDF(id):struct<l:array<int>,m:map<string,int>>",
        "[[ArraySeq(1),Map(k -> 1)]]");
  }

  @Test
  void aBranchThatIsNotTakenCallsNothing() {
    spark.udf().registerJava("twice", Twice.class.getName(), DataTypes.IntegerType);
    assertThat(rowsOf(staff().selectExpr("if(boss IS NULL, 0, twice(boss))")))
        .isEqualTo("[0] [2] [2] [4]");
    assertFails("FAILED_EXECUTE_UDF", () -> staff().selectExpr("twice(boss)").collectAsList());
  }

  @Test
  void aggregatorsWorkOnGroupsFramesAndObjects() {
    spark.udf().register("mean_of", udaf(new Mean(), Encoders.LONG()));
    assertTable(
        staff().groupBy("team").agg(expr("mean_of(id * id)").as("m")),
        "team:string,m:double",
        "[dev,6.5] [ops,8.5]");
    assertThat(
            rowsOf(
                staff().select(expr("mean_of(id)").over(Window.orderBy("id").rowsBetween(-1, 0)))))
        .isEqualTo("[1.0] [1.5] [2.5] [3.5]");
    assertThat(spark.range(0, 10, 1, 3).select(new Mean().toColumn()).first()).isEqualTo(4.5);
    assertThat(
            rowsOf(
                spark
                    .range(6)
                    .groupByKey((MapFunction<Long, Long>) id -> id % 2, Encoders.LONG())
                    .agg(new Mean().toColumn())))
        .isEqualTo("[0,2.0] [1,3.0]");
  }

  @Test
  void randomValuesAreTheSameWhenATaskIsRetried() {
    Dataset<Row> drawn =
        spark
            .range(0, 10_000, 1, 2)
            .select(col("id"), rand(), randn(), expr("uuid()"), monotonically_increasing_id());
    Dataset<String> retried =
        drawn.map(
            (MapFunction<Row, String>)
                row -> {
                  if (row.getLong(0) == 9_000 && TaskContext.get().attemptNumber() == 0) {
                    throw new IllegalStateException("The first attempt fails.");
                  }
                  return row.toString();
                },
            Encoders.STRING());
    assertThat(retried.collectAsList())
        .isEqualTo(drawn.collectAsList().stream().map(Row::toString).toList());
  }

  @Test
  void theSessionsZoneRulesWhateverTheJvmHas() {
    TimeZone original = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
    try {
      spark.conf().set("spark.sql.session.timeZone", "America/Los_Angeles");
      Instant instant = Instant.parse("2024-03-10T07:30:00Z");
      Row row =
          spark
              .createDataFrame(
                  List.of(
                      RowFactory.create(
                          Timestamp.from(instant), java.sql.Date.valueOf("2024-03-10"))),
                  StructType.fromDDL("at TIMESTAMP, day DATE"))
              .repartition(2)
              .selectExpr(
                  "string(at)",
                  "hour(at + INTERVAL 3 HOURS)",
                  "string(day)",
                  "timestamp(day)",
                  "to_date(at)",
                  "to_json(struct(at))")
              .first();
      assertThat(row)
          .isEqualTo(
              RowFactory.create(
                  "2024-03-09 23:30:00",
                  3,
                  "2024-03-10",
                  Timestamp.from(instant.plusSeconds(1800)),
                  java.sql.Date.valueOf("2024-03-09"),
                  "{\"at\":\"2024-03-09T23:30:00.000-08:00\"}"));
    } finally {
      TimeZone.setDefault(original);
    }
  }
}
