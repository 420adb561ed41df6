package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scala.Tuple2;

class StorageTest {
  private static final int RECORDS = 4000;

  /** About 1 MB, with a count of the records that were computed. */
  private record Counted(JavaRDD<String> records, LongAccumulator computed) {
    static Counted persisted(LocalEngine engine, StorageLevel level, int partitions) {
      LongAccumulator computed = engine.sc.sc().longAccumulator();
      JavaRDD<String> records =
          engine
              .range(RECORDS, partitions)
              .map(
                  n -> {
                    computed.add(1);
                    return n + "x".repeat(220);
                  });
      return new Counted(records.persist(level), computed);
    }

    /** Reads everything, and returns how many records had to be computed for that. */
    long read() {
      computed.reset();
      assertThat(records.map(text -> Integer.parseInt(text.replace("x", ""))).collect())
          .isEqualTo(IntStream.range(0, RECORDS).boxed().toList());
      return computed.value();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "MEMORY_ONLY,false",
    "MEMORY_ONLY_SER_2,false",
    "MEMORY_AND_DISK,true",
    "MEMORY_AND_DISK_SER,true",
    "DISK_ONLY,true",
    "OFF_HEAP,true"
  })
  void aPartitionTooLargeForMemoryIsKeptOnlyIfTheLevelAllowsDisk(String level, boolean kept) {
    try (LocalEngine engine = LocalEngine.withMemory(1 << 20, 200_000)) {
      Counted data = Counted.persisted(engine, StorageLevel.fromString(level), 1);

      assertThat(data.read()).isEqualTo(RECORDS);
      assertThat(data.read()).isEqualTo(kept ? 0 : RECORDS);
    }
  }

  @Test
  void theLeastRecentlyUsedIsEvictedFirst() {
    try (LocalEngine engine = LocalEngine.withMemory(1 << 20, 2_400_000)) {
      List<Counted> all =
          Stream.generate(() -> Counted.persisted(engine, StorageLevel.MEMORY_ONLY_SER(), 1))
              .limit(3)
              .toList();
      all.get(0).read();
      all.get(1).read();
      all.get(0).read();

      all.get(2).read();

      assertThat(all.get(0).read()).isZero();
      assertThat(all.get(2).read()).isZero();
      assertThat(all.get(1).read()).isEqualTo(RECORDS);
    }
  }

  @Test
  void evictionMovesToDiskWhatMayLiveThere() {
    try (LocalEngine engine = LocalEngine.withMemory(1 << 20, 1_500_000)) {
      Counted first = Counted.persisted(engine, StorageLevel.MEMORY_AND_DISK(), 4);
      Counted second = Counted.persisted(engine, StorageLevel.MEMORY_ONLY(), 4);
      first.read();
      second.read();

      assertThat(first.read()).isZero();
      assertThat(second.read()).isZero();
    }
  }

  @Test
  void aScanLargerThanTheCacheKeepsPartOfIt() {
    try (LocalEngine engine = LocalEngine.withMemory(1 << 20, 600_000)) {
      Counted data = Counted.persisted(engine, StorageLevel.MEMORY_ONLY(), 20);
      data.read();

      assertThat(data.read()).isBetween(1L, RECORDS * 3L / 4);
    }
  }

  @Test
  void aDamagedBlockIsComputedAgain(@TempDir Path disk) throws IOException {
    try (LocalEngine engine = new LocalEngine("spark.local.dir", disk.toString())) {
      Counted data = Counted.persisted(engine, StorageLevel.DISK_ONLY(), 2);
      data.read();

      damage(dataFiles(disk).get(0));

      assertThat(data.read()).as("counted again, which it would not be undamaged").isZero();
    }
  }

  @Test
  void damagedShuffleOutputNeverReachesTheProgram(@TempDir Path disk) throws IOException {
    try (LocalEngine engine =
        new LocalEngine("spark.local.dir", disk.toString(), "spindle.shuffle.inlineLimit", "0")) {
      JavaPairRDD<Integer, Integer> sums =
          engine.range(10_000, 3).keyBy(n -> n % 500).reduceByKey(Integer::sum, 2);
      List<Tuple2<Integer, Integer>> expected = sums.collect();

      damage(dataFiles(disk).get(0));
      assertThat(sums.collect()).isEqualTo(expected);

      for (Path file : dataFiles(disk)) {
        Files.write(file, new byte[3]);
      }
      assertThat(sums.collect()).isEqualTo(expected);
    }
  }

  @Test
  void diskUseLevelsOffOverManyShuffles(@TempDir Path disk) throws Exception {
    try (LocalEngine engine = new LocalEngine("spark.local.dir", disk.toString())) {
      for (int round = 0; round < 200; round++) {
        JavaRDD<Integer> cached = engine.range(100, 2).persist(StorageLevel.DISK_ONLY());
        assertThat(cached.keyBy(n -> n % 7).groupByKey().count()).isEqualTo(7);
      }

      for (int wait = 0; wait < 2400 && dataFiles(disk).size() > 200; wait++) {
        Thread.sleep(50);
      }
      assertThat(dataFiles(disk)).hasSizeLessThanOrEqualTo(200);
    }
    assertThat(disk).isEmptyDirectory();
  }

  private static void damage(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length - 2] ^= 1;
    Files.write(file, bytes);
  }

  private static List<Path> dataFiles(Path disk) {
    File blocks = new File(disk.toFile().listFiles()[0], "blocks");
    return Arrays.stream(blocks.listFiles((directory, name) -> name.endsWith(".data")))
        .map(File::toPath)
        .sorted()
        .toList();
  }

  @Test
  void anObjectThatManyElementsShareCountsOnce() {
    try (LocalEngine engine = LocalEngine.withMemory(8 << 20, 16 << 20)) {
      LongAccumulator computed = engine.sc.sc().longAccumulator();
      JavaRDD<Object> list =
          engine
              .range(1, 1)
              .<Object>map(
                  n -> {
                    computed.add(1);
                    byte[] shared = new byte[1 << 20];
                    return IntStream.range(0, 50_000)
                        .mapToObj(i -> new Tuple2<>(i, shared))
                        .toList();
                  })
              .cache();

      list.count();
      list.count();

      assertThat(computed.value()).isEqualTo(1);
    }
  }

  @Test
  void aBlockThatATaskHasReadToItsEndCanBeEvicted() {
    try (LocalEngine engine = LocalEngine.withMemory(8 << 20, 3 << 20)) {
      LongAccumulator computed = engine.sc.sc().longAccumulator();
      JavaRDD<byte[]> first = engine.range(1, 1).map(n -> new byte[2 << 20]).cache();
      JavaRDD<byte[]> second =
          engine
              .range(1, 1)
              .map(
                  n -> {
                    computed.add(1);
                    return new byte[2 << 20];
                  })
              .cache();

      first.union(second).coalesce(1).count();
      second.count();

      assertThat(computed.value()).isEqualTo(1);
    }
  }

  @Test
  void aPartitionThatAKillCutShortIsNotKept() {
    try (LocalEngine engine = new LocalEngine("spark.master", "local[1]")) {
      JavaRDD<Integer> polite =
          engine
              .range(3, 1)
              .mapPartitions(
                  records -> {
                    if (TaskContext.get().getLocalProperty("cancel") == null) {
                      return records;
                    }
                    SparkContext.getOrCreate().cancelAllJobs();
                    while (!TaskContext.get().isInterrupted()) {
                      Thread.sleep(1);
                    }
                    return Collections.<Integer>emptyIterator();
                  })
              .cache();
      engine.sc.setLocalProperty("cancel", "yes");
      assertThatThrownBy(polite::count).hasMessageContaining("cancelled");
      engine.sc.setLocalProperty("cancel", null);

      assertThat(polite.count()).isEqualTo(3);
    }
  }
}
