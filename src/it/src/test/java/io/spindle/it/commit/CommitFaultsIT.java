package io.spindle.it.commit;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CommitFaultsIT {
  private static final long SEED = Long.getLong("chaos.seed", 1);

  static List<Write> writes() {
    return Write.all();
  }

  @ParameterizedTest
  @MethodSource("writes")
  void onLocalFiles(Write write, @TempDir java.nio.file.Path folder) throws IOException {
    inject(write, new Path("faulty:" + folder.resolve("warehouse")), 1, 0.1);
  }

  @ParameterizedTest
  @MethodSource("writes")
  void onHdfs(Write write) throws Exception {
    inject(write, newWarehouseOnHdfs(), 0.05, 0.02);
  }

  @Tag("chaos")
  @Timeout(1800)
  @ParameterizedTest
  @MethodSource("writes")
  void atEveryOperation(Write write, @TempDir java.nio.file.Path folder) throws Exception {
    inject(write, new Path("faulty:" + folder.resolve("warehouse")), 1, 1);
    inject(write, newWarehouseOnHdfs(), 1, 1);
  }

  private static Path newWarehouseOnHdfs() throws Exception {
    // Hadoop keeps a client for each user and address, so this address is spelled unlike others'.
    return new Path(
        "hdfs://127.0.0.1:"
            + Cluster.shared().hdfs().getUri().getPort()
            + Cluster.shared().newPath());
  }

  /**
   * @param changes the share of faults to try at operations that change something
   * @param questions the share at those that only ask
   */
  private static void inject(Write write, Path warehouse, double changes, double questions)
      throws IOException {
    Random random = new Random(SEED + write.name().hashCode());
    try (SparkSession spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.ui.enabled", false)
            .config("spark.sql.warehouse.dir", warehouse.toString())
            .config("spark.hadoop.fs.faulty.impl", FaultyDisk.class.getName())
            .config("spark.hadoop.fs.hdfs.impl", FaultyHdfs.class.getName())
            .getOrCreate()) {
      spark.sparkContext().setLogLevel("OFF");
      Trial trial = new Trial(spark, warehouse, write, random);
      assertThat(trial.operations()).anyMatch(Faults::isChange);
      for (int position = 0; position < trial.operations().size(); position++) {
        boolean isChange = Faults.isChange(trial.operations().get(position));
        for (Faults.Kind kind :
            isChange ? List.of(Faults.Kind.values()) : List.of(Faults.Kind.BEFORE)) {
          if (random.nextDouble() < (isChange ? changes : questions)) {
            trial.check(kind, position);
          }
        }
      }
    }
  }
}
