package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.DoubleAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedVariablesTest extends LocalContextTest {
  @Override
  SparkConf conf() {
    return super.conf().setMaster("local[2,3]");
  }

  @Test
  void aBroadcastOfManyPiecesIsTheValueAsItWasWhenSent() {
    long[] values = new Random(1).longs(1_500_000).toArray();
    int hash = Arrays.hashCode(values);
    Broadcast<long[]> shared = sc.broadcast(values);
    values[0]++;
    JavaRDD<Integer> hashes = numbers(4, 4).map(n -> Arrays.hashCode(shared.value()));

    assertThat(hashes.collect()).containsOnly(hash);
    shared.unpersist(true);
    assertThat(hashes.collect()).containsOnly(hash);
    shared.destroy();
    assertThatThrownBy(shared::value)
        .isInstanceOf(SparkException.class)
        .hasMessageContaining("destroyed");
    assertThatThrownBy(hashes::count).isInstanceOf(SparkException.class);
  }

  @Test
  void aHandleWorksInsideABroadcastARecordAndAThreadOfTheTask() {
    Broadcast<String> inner = sc.broadcast("word");
    Broadcast<List<Broadcast<String>>> outer = sc.broadcast(List.of(inner));
    Broadcast<String> nothing = sc.broadcast(null);

    assertThat(
            numbers(1, 1)
                .map(n -> CompletableFuture.supplyAsync(() -> inner.value()).get())
                .first())
        .isEqualTo("word");
    assertThat(numbers(1, 1).map(n -> outer.value().get(0).value() + nothing.value()).first())
        .isEqualTo("wordnull");
    assertThat(sc.parallelize(List.of(inner)).repartition(2).map(Broadcast::value).collect())
        .containsExactly("word");
    assertThat(numbers(1, 1).map(n -> inner).first().value()).isEqualTo("word");
  }

  @Test
  void anAccumulatorCountsEachPartitionOnceDespiteRetries() {
    LongAccumulator seen = sc.sc().longAccumulator("seen");
    CollectionAccumulator<Integer> all = sc.sc().collectionAccumulator();
    seen.add(1000);

    numbers(10, 2)
        .keyBy(
            n -> {
              seen.add(1);
              all.add(n);
              return n == 3 && TaskContext.get().attemptNumber() < 2 ? n / (n - 3) : n;
            })
        .groupByKey()
        .count();

    assertThat(seen.value()).isEqualTo(1010);
    assertThat(all.value()).containsExactlyInAnyOrderElementsOf(range(10));
    assertThat(seen.name().get()).isEqualTo("seen");
  }

  @Test
  void anUnregisteredAccumulatorIsRefusedOnTheDriver() {
    DoubleAccumulator stray = new DoubleAccumulator();

    assertThatThrownBy(() -> numbers(1, 1).foreach(n -> stray.add(1.0)))
        .isInstanceOf(SparkException.class)
        .hasStackTraceContaining("must be registered");
  }

  @Test
  void addedFilesAreFoundByName(@TempDir Path directory) throws IOException {
    Files.writeString(
        Files.createDirectories(directory.resolve("tree/sub")).resolve("leaf"), "leaf");
    Files.writeString(directory.resolve("my words.txt"), "words");
    sc.addFile(directory.resolve("my words.txt").toUri().toString());
    sc.addFile(directory.resolve("my words.txt") + "#alias");
    sc.addFile(directory.resolve("tree").toString(), true);

    assertThat(
            sc.parallelize(List.of("my words.txt", "alias", "tree/sub/leaf"))
                .map(name -> Files.readString(Path.of(SparkFiles.get(name))))
                .collect())
        .containsExactly("words", "words", "leaf");
    assertThat(Path.of(SparkFiles.get("alias"))).hasContent("words");
    assertThatThrownBy(() -> sc.addFile(directory.resolve("tree/sub").toString()))
        .hasMessageContaining("is a directory");
    assertThatThrownBy(() -> sc.addFile(directory.resolve("tree/sub/leaf") + "#alias"))
        .hasMessageContaining("already stands for");
    assertThatThrownBy(() -> sc.addJar(directory.resolve("absent.jar").toString()))
        .isInstanceOf(FileNotFoundException.class);
  }

  @Test
  void anAddedJarJoinsTheTasksClassPath(@TempDir Path directory) throws IOException {
    Path jar = directory.resolve("extra.jar");
    try (java.util.jar.JarOutputStream out =
        new java.util.jar.JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new java.util.jar.JarEntry("extra-resource"));
    }
    sc.addJar(jar.toString());

    assertThat(
            numbers(1, 1)
                .map(
                    n ->
                        Thread.currentThread().getContextClassLoader().getResource("extra-resource")
                            != null)
                .first())
        .isTrue();
  }
}
