package io.spindle.sql.execute;

import static org.apache.spark.sql.functions.udf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cached frames whose blocks, and the shuffles behind them, are lost between two actions. */
class CachedFrameLossTest {
  @TempDir Path directory;
  private SparkSession spark;

  @BeforeEach
  void start() {
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.local.dir", directory.resolve("disk").toString())
            .config("spark.sql.warehouse.dir", directory.resolve("warehouse").toString())
            .config("spindle.shuffle.inlineLimit", "0")
            .config("spark.stage.maxConsecutiveAttempts", "20")
            .getOrCreate();
  }

  @AfterEach
  void stop() {
    spark.stop();
  }

  private void loseEveryBlock() throws IOException {
    try (Stream<Path> files = Files.walk(directory.resolve("disk"))) {
      List<Path> blocks = files.filter(file -> file.toString().endsWith(".data")).toList();
      assertThat(blocks).isNotEmpty();
      for (Path block : blocks) {
        Files.write(block, new byte[0]);
      }
    }
  }

  private Dataset<Row> labelledAtRandom() {
    UDF0<String> label = () -> UUID.randomUUID().toString();
    return spark
        .range(0, 1000, 1, 3)
        .withColumn("label", udf(label, DataTypes.StringType).asNondeterministic().apply())
        .persist(StorageLevel.DISK_ONLY());
  }

  @Test
  void idsOverAnAggregateComeOutAsBefore() throws IOException {
    Dataset<Row> frame =
        spark
            .sql(
                "SELECT k, n, monotonically_increasing_id(), uuid(), rand() FROM (SELECT id % 5000 k, sum(id / 7) n FROM range(0, 40000, 1, 4) GROUP BY k)")
            .persist(StorageLevel.DISK_ONLY());
    List<Row> before = frame.collectAsList();
    loseEveryBlock();

    assertThat(frame.collectAsList()).isEqualTo(before);
  }

  @Test
  void rowsThatWereSeenDoNotChangeUnnoticed() throws IOException {
    Dataset<Row> frame = labelledAtRandom();
    frame.collectAsList();
    loseEveryBlock();

    assertThatThrownBy(frame::collectAsList).hasMessageContaining("came out differently");
  }

  @Test
  void norDoesAnOrderThatIdsWereDrawnFrom() throws IOException {
    UDF0<Double> draw = Math::random;
    Dataset<Row> frame =
        spark
            .range(0, 1000, 1, 3)
            .withColumn("draw", udf(draw, DataTypes.DoubleType).asNondeterministic().apply())
            .sortWithinPartitions("draw")
            .select("id")
            .persist(StorageLevel.DISK_ONLY());
    Dataset<Row> numbered = frame.selectExpr("id", "monotonically_increasing_id()");
    numbered.collectAsList();
    loseEveryBlock();

    assertThat(frame.collectAsList()).hasSize(1000);
    assertThatThrownBy(numbered::collectAsList).hasMessageContaining("came out differently");
  }

  @Test
  void rowsThatWereOnlyCountedMay() throws IOException {
    Dataset<Row> frame = labelledAtRandom();
    frame.count();
    loseEveryBlock();

    assertThat(frame.collectAsList()).hasSize(1000).isEqualTo(frame.collectAsList());
  }
}
