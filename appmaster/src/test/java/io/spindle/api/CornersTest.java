package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;
import scala.Tuple6;

/** What few programs do, and those few depend on. */
class CornersTest extends LocalContextTest {
  private final int two = Integer.parseInt("2");

  @Test
  void anAnonymousPartitionerIsCleaned() {
    Partitioner parity =
        new Partitioner() {
          @Override
          public int numPartitions() {
            return 2;
          }

          @Override
          public int getPartition(Object key) {
            return (Integer) key % 2;
          }
        };

    assertThat(numbers(4, 1).keyBy(n -> n).partitionBy(parity).keys().collect())
        .containsExactly(0, 2, 1, 3);
  }

  @Test
  void aPartitionerThatCannotBeShippedIsExplained() {
    Partitioner attached =
        new Partitioner() {
          @Override
          public int numPartitions() {
            return two;
          }

          @Override
          public int getPartition(Object key) {
            return 0;
          }
        };

    assertThatThrownBy(() -> numbers(4, 1).keyBy(n -> n).partitionBy(attached).count())
        .hasMessageContainingAll(
            "Task not serializable",
            "CornersTest.java",
            "field partitioner",
            "the enclosing object");
  }

  @Test
  void enumsHashAsTheirNamesInTuplesOfAnySize() {
    Partitioner hash = new HashPartitioner(Integer.MAX_VALUE);

    assertThat(
            hash.getPartition(
                new Tuple6<>(1, null, 2L, pair(DayOfWeek.MONDAY, 0.5), "", DayOfWeek.FRIDAY)))
        .isEqualTo(
            Math.floorMod(
                new Tuple6<>(1, null, 2L, pair("MONDAY", 0.5), "", "FRIDAY").hashCode(),
                Integer.MAX_VALUE));
  }

  @Test
  void aZeroIsTakenAsItIsWhenGiven() {
    List<Integer> zero = new ArrayList<>();
    JavaPairRDD<Integer, List<Integer>> lists =
        numbers(1, 1).keyBy(n -> n).aggregateByKey(zero, (list, n) -> list, (a, b) -> a);
    zero.add(9);

    assertThat(lists.values().first()).isEmpty();
  }

  @Test
  void aLocalReductionMergesKeysThatOnlyClaimToBeInPlace() {
    JavaPairRDD<Integer, Integer> misplaced =
        numbers(4, 1)
            .keyBy(n -> n)
            .partitionBy(new HashPartitioner(2))
            .mapPartitionsToPair(records -> List.of(pair(0, 1)).iterator(), true);

    assertThat(misplaced.reduceByKeyLocally(Integer::sum)).containsEntry(0, 2);
  }

  @Test
  void aDestroyedBroadcastIsNamed() {
    Broadcast<Integer> one = sc.broadcast(1);
    JavaRDD<Integer> ones = numbers(1, 1).map(n -> one.value());
    one.destroy();

    assertThatThrownBy(ones::count).hasMessageContaining(one + " after it was destroyed");
  }

  @Test
  void anExceptionThatCannotBePrintedStillFailsItsJob() {
    assertThatThrownBy(
            () ->
                numbers(2, 2)
                    .foreach(
                        n -> {
                          throw new Unprintable();
                        }))
        .isInstanceOf(SparkException.class)
        .hasMessageContaining(Unprintable.class.getName());
    assertThat(numbers(2, 2).count()).isEqualTo(2);
  }

  @Test
  void verticesInEachOthersHashSetsAllArrive() {
    List<Vertex> clique = IntStream.range(1, 4).mapToObj(Vertex::new).toList();
    clique.forEach(vertex -> vertex.adjacent.addAll(clique));

    Vertex copy = sc.parallelize(clique.subList(0, 1), 1).first();

    assertThat(copy.adjacent).hasSize(3).allMatch(vertex -> vertex.adjacent.containsAll(clique));
  }

  @Test
  void zipWithIndexCountsWithoutRunningMaps() {
    LongAccumulator calls = sc.sc().longAccumulator();
    JavaRDD<Integer> mapped =
        numbers(8, 2)
            .filter(n -> n > 0)
            .map(
                n -> {
                  calls.add(1);
                  return n;
                });

    assertThat(mapped.zipWithIndex().values().collect())
        .containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L);
    assertThat(calls.value()).isEqualTo(7);
  }

  private static final class Unprintable extends RuntimeException {
    @Override
    public String getMessage() {
      throw new IllegalStateException();
    }
  }

  private static final class Vertex implements Serializable {
    final Set<Vertex> adjacent = new HashSet<>();
    final int id;

    Vertex(int id) {
      this.id = id;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Vertex that && id == that.id;
    }

    @Override
    public int hashCode() {
      return id;
    }
  }
}
