package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
  private record Reading(String sensor, long value) implements Serializable {}

  @TempDir Path directory;

  private JavaSparkContext start() {
    JavaSparkContext sc = new JavaSparkContext("local[2]", "checkpoints");
    sc.setCheckpointDir(directory.toString());
    return sc;
  }

  private static JavaRDD<Reading> unrepeatable(JavaSparkContext sc) {
    return sc.parallelize(List.of("a", "b", "c"), 4)
        .map(sensor -> new Reading(sensor, System.nanoTime()));
  }

  @Test
  void aCheckpointCutsLineageAndOpensInALaterApplication() {
    List<Reading> saved;
    String file;
    try (JavaSparkContext sc = start()) {
      JavaRDD<Reading> readings = unrepeatable(sc);
      readings.checkpoint();
      assertThat(readings.isCheckpointed()).isFalse();
      readings.map(Reading::sensor).first();

      saved = readings.collect();
      file = readings.getCheckpointFile().get();
      assertThat(readings.collect()).hasSize(3).isEqualTo(saved);
      assertThat(readings.toDebugString())
          .contains("ReliableCheckpointRDD")
          .doesNotContain("ParallelCollectionRDD");
    }
    try (JavaSparkContext sc = start()) {
      sc.parallelize(List.of(UUID.randomUUID(), Duration.ZERO))
          .collect(); // Numbers other classes first.
      assertThat(sc.<Reading>checkpointFile(file).collect()).isEqualTo(saved);
      assertThatThrownBy(() -> sc.checkpointFile(directory.toString()))
          .hasMessageContaining("not a complete checkpoint");
    }
  }

  @Test
  void aCheckpointKeepsItsPartitioner() {
    try (JavaSparkContext sc = start()) {
      JavaPairRDD<String, Reading> placed =
          unrepeatable(sc).keyBy(Reading::sensor).partitionBy(new HashPartitioner(3));
      placed.checkpoint();
      placed.count();

      assertThat(placed.isCheckpointed()).isTrue();
      assertThat(placed.join(placed).lookup("b")).hasSize(1);
    }
  }

  @Test
  void aLocalCheckpointStoresEveryPartitionAndSaysSoWhenItIsLost() {
    try (JavaSparkContext sc = start()) {
      JavaRDD<Reading> readings = unrepeatable(sc).cache();
      readings.rdd().localCheckpoint();
      Reading first = readings.first();

      assertThat(readings.isCheckpointed()).isTrue();
      assertThat(readings.getStorageLevel()).isEqualTo(StorageLevel.MEMORY_AND_DISK());
      assertThat(readings.collect()).hasSize(3).startsWith(first);
      readings.unpersist(true);
      assertThatThrownBy(readings::count).hasMessageContaining("checkpointed locally");
    }
  }
}
