package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Map;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected hashes are of the rows that Spark 4.3 selects with the same seeds. */
class SamplingTest extends LocalContextTest {
  private static final Map<Integer, Double> FRACTIONS = Map.of(0, 0.1, 1, 0.5, 2, 0.0);
  private static final Map<Integer, Double> REPEATS = Map.of(0, 0.1, 1, 0.5, 2, 2.0);

  @ParameterizedTest
  @CsvSource({
    "false,0,1",
    "false,0.01,163304212",
    "false,0.4,-856999501",
    "false,0.7,129778237",
    "false,1,133786869",
    "true,0.01,-1084707923",
    "true,0.4,-554474548",
    "true,0.7,70479103"
  })
  void aSeedSelectsSparksRows(boolean withReplacement, double fraction, int hash) {
    assertThat(numbers(1000, 4).sample(withReplacement, fraction, 42).collect().hashCode())
        .isEqualTo(hash);
  }

  @ParameterizedTest
  @CsvSource({
    "false,3,282217",
    "false,50,-1818414934",
    "false,2000,-1113795499",
    "true,10,319859114",
    "true,2000,-217716118"
  })
  void takeSampleGivesSparksRowsInSparksOrder(boolean withReplacement, int size, int hash) {
    assertThat(numbers(1000, 4).takeSample(withReplacement, size, 5).hashCode()).isEqualTo(hash);
  }

  @Test
  void randomSplitPutsEachRecordInOnePart() {
    JavaRDD<Integer>[] parts = numbers(1000, 4).randomSplit(new double[] {1, 2, 0, 7}, 9);

    assertThat(Arrays.stream(parts).map(JavaRDD::count)).containsExactly(114L, 193L, 0L, 693L);
    assertThat(sc.union(parts).takeOrdered(2000)).isEqualTo(range(1000));
  }

  @Test
  void samplesByKeyGiveSparksRows() {
    JavaPairRDD<Integer, Integer> pairs = numbers(1000, 4).keyBy(n -> n % 3);

    assertThat(pairs.sampleByKey(false, FRACTIONS, 3).collect().hashCode()).isEqualTo(-151368792);
    assertThat(pairs.sampleByKey(true, REPEATS, 3).collect().hashCode()).isEqualTo(-2111876969);
    assertThat(pairs.sampleByKeyExact(false, FRACTIONS, 3).collect().hashCode())
        .isEqualTo(-1068876280);
    assertThatThrownBy(() -> pairs.sampleByKey(false, Map.of(0, 1.0), 3).count())
        .hasMessageContaining("has no sampling fraction");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void exactSamplesHaveTheRoundedUpCountOfEachKey(long seed) {
    JavaPairRDD<Integer, Integer> pairs = numbers(1000, 7).keyBy(n -> n % 3);
    JavaPairRDD<Integer, Integer> repeated = pairs.sampleByKeyExact(true, REPEATS, seed);

    assertThat(pairs.sampleByKeyExact(false, Map.of(0, 0.1, 1, 1.0, 2, 0.0), seed).countByKey())
        .isEqualTo(Map.of(0, 34L, 1, 333L));
    assertThat(repeated.countByKey()).isEqualTo(Map.of(0, 34L, 1, 167L, 2, 666L));
    // 666 even draws from 333 records reach 333 × (1 − e^−2) = 288 of them, give or take 6.
    assertThat(repeated.distinct().countByKey().get(2)).isBetween(260L, 315L);
    assertThat(repeated.collect()).isEqualTo(repeated.collect());
  }
}
