package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;

/** Lineage of any depth is built, described and run from a thread with the default stack. */
class DeepLineageTest extends LocalContextTest {
  @Test
  void tenThousandChainedMapsRun() {
    JavaRDD<Integer> chain = numbers(10, 2);
    for (int i = 0; i < 10_000; i++) {
      chain = chain.map(n -> n + 1);
    }

    assertThat(chain.reduce(Integer::sum)).isEqualTo(45 + 10 * 10_000);
    assertThat(chain.first()).isEqualTo(10_000);
    assertThat(chain.toDebugString().lines()).hasSize(10_001);
  }

  @Test
  void fiveThousandChainedUnionsRun() {
    JavaRDD<Integer> chain = sc.emptyRDD();
    for (int i = 0; i < 5_000; i++) {
      chain = chain.union(sc.parallelize(List.of(i), 1));
    }

    assertThat(chain.collect()).isEqualTo(range(5_000));
  }

  @Test
  void fiveHundredCachedJoinRoundsComputeEachRoundOnce() {
    LongAccumulator computed = sc.sc().longAccumulator();
    JavaPairRDD<Integer, Integer> steps =
        numbers(4, 2).mapToPair(n -> pair(n, n)).partitionBy(new HashPartitioner(2)).cache();
    JavaPairRDD<Integer, Integer> totals = steps;
    for (int round = 0; round < 500; round++) {
      totals =
          totals
              .join(steps)
              .mapValues(
                  both -> {
                    computed.add(1);
                    return both._1() + both._2();
                  })
              .cache();
      assertThat(totals.count()).isEqualTo(4);
    }

    assertThat(totals.lookup(3)).containsExactly(3 * 501);
    assertThat(computed.value()).isEqualTo(4 * 500);
  }
}
