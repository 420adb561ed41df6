package io.spindle.sql.api;

import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.avg;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.countDistinct;
import static org.apache.spark.sql.functions.desc;
import static org.apache.spark.sql.functions.first;
import static org.apache.spark.sql.functions.grouping;
import static org.apache.spark.sql.functions.lag;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.max;
import static org.apache.spark.sql.functions.posexplode;
import static org.apache.spark.sql.functions.rand;
import static org.apache.spark.sql.functions.round;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.sum_distinct;
import static org.apache.spark.sql.functions.timestamp_seconds;
import static org.apache.spark.sql.functions.transform;
import static org.apache.spark.sql.functions.upper;
import static org.apache.spark.sql.functions.when;
import static org.apache.spark.sql.functions.window;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Observation;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DataFrameTest extends ApiTestBase {
  @Test
  void aliasesTellTheSidesOfASelfJoinApart() {
    Dataset<Row> staff = staff();
    assertTable(
        staff
            .as("e")
            .join(staff.as("b"), col("e.boss").equalTo(col("b.id")), "left")
            .select(col("e.id"), col("b.name")),
        "id:int,name:string",
        "[1,null] [2,Ann] [3,Bob] [4,Ann]");
  }

  @Test
  void aColumnComparedWithItselfMeansOneFromEachSide() {
    Dataset<Row> staff = staff();
    assertThat(staff.join(staff, staff.col("team").equalTo(staff.col("team"))).count())
        .isEqualTo(8);
  }

  @Test
  void anAmbiguousColumnOfASelfJoinIsRefused() {
    Dataset<Row> staff = staff();
    Dataset<Row> some = staff.filter("id > 1");
    assertThatThrownBy(() -> staff.join(some, staff.col("id").gt(some.col("id"))).count())
        .isInstanceOf(AnalysisException.class)
        .hasMessageContaining("ambiguous");
    assertFails("AMBIGUOUS_REFERENCE", () -> staff.crossJoin(some).select("name"));
  }

  @Test
  void aTableJoinsItsOwnAggregate() {
    Dataset<Row> staff = staff();
    Dataset<Row> last = staff.groupBy("team").agg(max("id").as("last"));
    assertTable(
        staff
            .join(last, staff.col("id").equalTo(last.col("last")))
            .select(staff.col("name"), last.col("last")),
        "name:string,last:int",
        "[Cy,3] [null,4]");
    assertTable(
        staff.join(last, "team").select("team", "id", "last").where("id < 3"),
        "team:string,id:int,last:int",
        "[dev,2,3] [ops,1,4]");
  }

  @Test
  void dropTakesOneSidesColumn() {
    Dataset<Row> staff = staff().select("id", "team");
    Dataset<Row> teams = spark.sql("VALUES ('dev', 7), ('hr', 8) AS t(team, floor)");
    assertTable(
        staff.join(teams, staff.col("team").equalTo(teams.col("team"))).drop(teams.col("team")),
        "id:int,team:string,floor:int",
        "[2,dev,7] [3,dev,7]");
    assertTable(
        staff.join(teams, new String[] {"team"}, "full").drop("id", "absent").distinct(),
        "team:string,floor:int",
        "[dev,7] [hr,8] [ops,null]");
  }

  @Test
  void filtersAndSortsSeeColumnsThatWereNotSelected() {
    assertThat(
            staff()
                .select("name")
                .where(col("id").lt(4))
                .orderBy(desc("id"))
                .as(Encoders.STRING())
                .collectAsList())
        .containsExactly("Cy", "Bob", "Ann");
    assertTable(
        staff().groupBy("team").count().where(max("id").gt(3)),
        "team:string,count:bigint",
        "[ops,2]");
  }

  @Test
  void resultsAreNamedAsInSpark() {
    assertThat(
            staff()
                .select(
                    col("id").plus(1),
                    col("id").cast("string"),
                    upper(col("name")),
                    when(col("id").isin(1, 2), "a").otherwise("b"),
                    col("name").substr(1, 2),
                    col("id").between(1, 2),
                    lit(1.5),
                    col("name").isNull(),
                    round(col("pay"), 1),
                    col("id").notEqual(1))
                .columns())
        .containsExactly(
            "(id + 1)",
            "id",
            "upper(name)",
            "CASE WHEN (id IN (1, 2)) THEN a ELSE b END",
            "substr(name, 1, 2)",
            "((id >= 1) AND (id <= 2))",
            "1.5",
            "(name IS NULL)",
            "round(pay, 1)",
            "(NOT (id = 1))");
    assertThat(
            staff()
                .groupBy()
                .agg(
                    count("*"),
                    countDistinct("team"),
                    avg("id"),
                    first("name", true),
                    sum_distinct(col("id")))
                .columns())
        .containsExactly(
            "count(1)", "count(DISTINCT team)", "avg(id)", "first(name)", "sum(DISTINCT id)");
  }

  @Test
  void columnsAreAddedReplacedAndRenamedInPlace() {
    assertTable(
        staff()
            .select("id", "team")
            .limit(1)
            .withColumn("ID", col("id").multiply(2L))
            .withColumn("next", col("id").plus(1))
            .withColumnRenamed("TEAM", "unit"),
        "ID:bigint,unit:string,next:bigint",
        "[2,ops,3]");
    assertTable(
        staff()
            .limit(1)
            .select(struct("id", "name").as("s"))
            .select(col("s").withField("id", lit(9)).withField("x", lit(true)).as("s")),
        "s:struct<id:int,name:string,x:boolean>",
        "[[9,Ann,true]]");
  }

  @Test
  void unionByNameFillsWhatIsMissing() {
    Dataset<Row> left = spark.sql("SELECT 1 AS a, named_struct('x', 1) AS s");
    Dataset<Row> right = spark.sql("SELECT named_struct('y', 'q') AS s, 'z' AS b, 2L AS a");
    assertTable(
        left.unionByName(right, true),
        "a:bigint,s:struct<x:int,y:string>,b:string",
        "[1,[1,null],null] [2,[null,q],z]");
    assertThatThrownBy(() -> left.unionByName(right)).isInstanceOf(AnalysisException.class);
  }

  @Test
  void dropDuplicatesKeepsOneWholeRowOfEachKey() {
    Dataset<Row> kept = staff().repartition(3).dropDuplicates("team");
    assertThat(rowsOf(kept.select("team"))).isEqualTo("[dev] [ops]");
    assertThat(kept.except(staff()).isEmpty()).isTrue();
  }

  @Test
  void pivotAndUnpivot() {
    assertTable(
        staff().groupBy("boss").pivot("team").sum("id"),
        "boss:int,dev:bigint,ops:bigint",
        "[1,2,4] [2,3,null] [null,null,1]");
    assertTable(
        staff()
            .groupBy()
            .pivot("team", List.<Object>of("ops", "hr"))
            .agg(count("id").as("n"), max("name")),
        "ops_n:bigint,ops_max(name):string,hr_n:bigint,hr_max(name):string",
        "[2,Ann,0,null]");
    assertTable(
        staff()
            .limit(2)
            .unpivot(
                new Column[] {col("name")}, new Column[] {col("id"), col("boss")}, "what", "value"),
        "name:string,what:string,value:int",
        "[Ann,boss,null] [Ann,id,1] [Bob,boss,1] [Bob,id,2]");
    assertTable(
        staff().select("name", "id", "boss").transpose(),
        "key:string,Ann:int,Bob:int,Cy:int",
        "[boss,null,1,2] [id,1,2,3]");
  }

  @Test
  void rollupsAndWindows() {
    assertTable(
        staff().rollup("team").agg(grouping("team").as("g"), sum("id").as("n")),
        "team:string,g:tinyint,n:bigint",
        "[dev,0,5] [null,1,10] [ops,0,5]");
    assertTable(
        staff()
            .select(
                col("id"),
                sum("id").over(Window.orderBy("id").rowsBetween(-1, Window.currentRow())).as("s"),
                lag("id", 1, 0).over(Window.partitionBy("team").orderBy("id")).as("l"),
                count("*").over(Window.orderBy(desc("id")).rangeBetween(-2, 0)).as("c")),
        "id:int,s:bigint,l:int,c:bigint",
        "[1,1,0,3] [2,3,0,3] [3,5,2,2] [4,7,1,1]");
  }

  @Test
  void timeWindowsGroupRows() {
    Dataset<Row> times = spark.range(3).select(timestamp_seconds(col("id").multiply(400)).as("at"));
    assertTable(
        times
            .groupBy(window(col("at"), "10 minutes", "5 minutes"))
            .count()
            .select(col("window.start").cast("long").as("start"), col("count")),
        "start:bigint,count:bigint",
        "[-300,1] [0,2] [300,2] [600,1]");
  }

  @Test
  void generatorsLambdasAndSubqueries() {
    assertTable(
        spark
            .range(1)
            .select(posexplode(transform(array(lit(5), lit(6)), (Column x) -> x.plus(col("id"))))),
        "pos:int,col:bigint",
        "[0,5] [1,6]");
    assertThat(rowsOf(staff().where(col("id").gt(staff().agg(avg("id")).scalar())).select("id")))
        .isEqualTo("[3] [4]");
    assertThat(
            rowsOf(spark.sql("SELECT :a + 1, :b", Map.<String, Object>of("a", 1, "b", "x'; --"))))
        .isEqualTo("[2,x'; --]");
  }

  @Test
  void aSubqueryUsesOuterColumns() {
    Dataset<Row> reports = staff().as("r").where(col("r.boss").equalTo(col("b.id").outer()));
    assertThat(rowsOf(staff().as("b").where(reports.exists()).select("id"))).isEqualTo("[1] [2]");
    assertThat(rowsOf(staff().as("b").select(col("id"), reports.select(count("*")).scalar())))
        .isEqualTo("[1,2] [2,1] [3,0] [4,0]");
    assertTable(
        staff()
            .as("b")
            .lateralJoin(
                reports.orderBy(desc("r.id")).limit(1).select(col("r.id").as("last")), "left")
            .select("id", "last"),
        "id:int,last:int",
        "[1,4] [2,3] [3,null] [4,null]");
    assertThatThrownBy(reports::count).isInstanceOf(AnalysisException.class);
  }

  @Test
  void missingValuesIncludeNaN() {
    assertThat(rowsOf(staff().na().drop().select("id"))).isEqualTo("[2]");
    assertThat(rowsOf(staff().na().drop(4).select("id"))).isEqualTo("[1] [2] [3]");
    assertThat(rowsOf(staff().na().drop("all", new String[] {"name", "pay"}).select("id")))
        .isEqualTo("[1] [2] [3]");
    assertThat(rowsOf(staff().na().fill(1.5).na().fill("?").drop("id", "team")))
        .isEqualTo("[?,1,1.5] [Ann,1,30.5] [Bob,1,20.0] [Cy,2,1.5]");
    assertThat(
            rowsOf(
                staff()
                    .na()
                    .fill(Map.<String, Object>of("boss", 0L))
                    .na()
                    .replace("team", Map.of("ops", "it"))
                    .select("team", "boss")))
        .isEqualTo("[dev,1] [dev,2] [it,0] [it,1]");
  }

  @Test
  void statistics() {
    Dataset<Row> staff = staff();
    assertTable(
        staff.describe("id", "name"),
        "summary:string,id:string,name:string",
        "[count,4,3] [max,4,Cy] [mean,2.5,null] [min,1,Ann] [stddev,1.2909944487358056,null]");
    assertThat(rowsOf(staff.select("id").summary("25%", "50%", "count_distinct")))
        .isEqualTo("[25%,1] [50%,2] [count_distinct,4]");
    assertThat(staff.stat().approxQuantile("pay", new double[] {0, 1}, 0))
        .containsExactly(20, 30.5);
    assertThat(staff.stat().cov("id", "boss")).isCloseTo(2 / 3.0, within(1e-12));
    assertThat(staff.stat().corr("id", "id")).isCloseTo(1, within(1e-12));
    assertTable(
        staff.stat().crosstab("team", "boss"),
        "team_boss:string,1:bigint,2:bigint,null:bigint",
        "[dev,1,1,0] [ops,1,0,1]");
    assertThat(staff.stat().freqItems(new String[] {"boss"}, 0.2).first().<Integer>getList(0))
        .containsExactlyInAnyOrder(1, 2, null);
  }

  @Test
  void seededSamplesAreSparks() {
    Dataset<Long> ids = spark.range(0, 20, 1, 2);
    assertThat(ids.sample(0.3, 7).collectAsList())
        .isEqualTo(ids.where(rand(7).lt(0.3)).collectAsList());
    Dataset<Long>[] parts = ids.randomSplit(new double[] {1, 3}, 7);
    assertThat(parts[0].union(parts[1]).collectAsList())
        .containsExactlyInAnyOrderElementsOf(ids.collectAsList());
    assertThat(spark.range(0, 1, 1, 1).select(rand(42)).first().getDouble(0))
        .isEqualTo(0.619189370225301);
  }

  @Test
  void metricsAreObservedWhileAnActionRuns() throws InterruptedException {
    Observation observation = new Observation("load");
    Dataset<Row> observed =
        staff()
            .repartition(2)
            .observe(observation, count("*").as("rows"), max("id").plus(1).as("next"));
    assertThat(observed.where("team = 'dev'").collectAsList()).hasSize(2);
    assertThat(observation.getAsJava()).isEqualTo(Map.<String, Object>of("rows", 4L, "next", 5));
  }

  @Test
  @Tag("spindle")
  void metricsCoverAllRowsHoweverFewAnActionRead() throws InterruptedException {
    for (int limit : new int[] {0, 1, 30_000}) {
      Observation observation = new Observation();
      Dataset<Long> observed =
          spark.range(0, 40_000, 1, 4).observe(observation, count("*").as("rows"));
      assertThat(observed.takeAsList(limit)).hasSize(limit);
      assertThat(observation.getAsJava()).isEqualTo(Map.<String, Object>of("rows", 40_000L));
    }
  }

  @Test
  @Tag("spindle")
  void metricsDoNotMixActionsThatDividedTheRowsDifferently() throws InterruptedException {
    Observation observation = new Observation();
    Dataset<Long> observed =
        spark.range(1000).repartition(col("id")).observe(observation, count("*").as("rows"));
    spark.conf().set("spark.sql.adaptive.enabled", false);
    spark.conf().set("spark.sql.shuffle.partitions", 10);
    assertThat(observed.takeAsList(200)).hasSize(200);
    spark.conf().set("spark.sql.shuffle.partitions", 2);
    assertThat(observed.count()).isEqualTo(1000);
    assertThat(observation.getAsJava()).isEqualTo(Map.<String, Object>of("rows", 1000L));
  }

  @Test
  void rowsAreNumberedAcrossPartitions() {
    assertTable(
        spark.range(10, 13, 1, 2).zipWithIndex(), "id:bigint,index:bigint", "[10,0] [11,1] [12,2]");
  }

  @Test
  void aViewAndACacheGiveTheSameRows() {
    Dataset<Row> cached = staff().where("id > 2").cache();
    cached.createOrReplaceTempView("late");
    assertThat(spark.catalog().isCached("late")).isTrue();
    assertThat(rowsOf(spark.table("late").localCheckpoint().select("id"))).isEqualTo("[3] [4]");
    assertThat(cached.unpersist().storageLevel().useMemory()).isFalse();
  }

  @Test
  void rowsBecomeJson() {
    assertThat(staff().where("id = 4").toJSON().first())
        .isEqualTo("{\"id\":4,\"team\":\"ops\",\"boss\":1}");
    assertThat(staff().where("id = 4").first().json())
        .isEqualTo("{\"id\":4,\"name\":null,\"team\":\"ops\",\"boss\":1,\"pay\":null}");
  }
}
