package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.apache.spark.api.java.JavaDoubleRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.junit.jupiter.api.Test;

class StatisticsTest extends LocalContextTest {
  private static final CountDownLatch LATE_PARTITIONS = new CountDownLatch(1);

  @Test
  void statsSummariseEveryPartition() {
    JavaDoubleRDD roots = numbers(1000, 4).mapToDouble(Math::sqrt);

    assertThat(roots.stats())
        .hasToString(
            "(count: 1000, mean: 21.065833, stdev: 7.465298, max: 31.606961, min: 0.000000)");
    assertThat(sc.parallelizeDoubles(List.of(1.0, 2.0, 6.0), 5).sampleVariance()).isEqualTo(7.0);
    assertThat(sc.parallelizeDoubles(List.of(1.0, 2.0, 6.0), 2).sum()).isEqualTo(9.0);
  }

  @Test
  void histogramBucketsAreOpenAboveExceptTheLast() {
    JavaDoubleRDD values = sc.parallelizeDoubles(List.of(-0.0, 1.0, 2.0, 4.0));

    assertThat(values.histogram(2)._2()).containsExactly(2, 2);
    assertThat(
            values
                .union(sc.parallelizeDoubles(List.of(Double.NaN)))
                .histogram(new double[] {0, 1, 2}))
        .containsExactly(1, 2);
    assertThatThrownBy(() -> values.histogram(new double[] {2, 1}))
        .hasMessageContaining("rising order");
  }

  @Test
  void distinctCountsAreSparksEstimates() {
    assertThat(numbers(1000, 4).countApproxDistinct(0.05)).isEqualTo(1006);
    assertThat(numbers(1000, 4).keyBy(n -> n % 3).countApproxDistinctByKey(0.1).collectAsMap())
        .isEqualTo(Map.of(0, 293L, 1, 380L, 2, 353L));
  }

  @Test
  void anApproximateCountExtrapolatesAndLaterBecomesExact() {
    JavaRDD<Integer> halfLate =
        numbers(1000, 4)
            .map(
                n -> {
                  if (n >= 500) {
                    LATE_PARTITIONS.await();
                  }
                  return n;
                });

    PartialResult<BoundedDouble> count = halfLate.countApprox(1500);
    LATE_PARTITIONS.countDown();

    assertThat(count.isInitialValueFinal()).isFalse();
    assertThat(count.initialValue().low()).isLessThan(1000);
    assertThat(count.initialValue().high()).isGreaterThan(1000);
    assertThat(count.getFinalValue()).isEqualTo(new BoundedDouble(1000, 1, 1000, 1000));
    assertThat(halfLate.mapToDouble(n -> n).meanApprox(60_000).initialValue().mean())
        .isEqualTo(499.5);
    assertThat(halfLate.keyBy(n -> n % 2).countByKeyApprox(60_000).initialValue().get(1).mean())
        .isEqualTo(500);
  }
}
