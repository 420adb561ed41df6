package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.lineage.Node;
import io.spindle.operator.narrow.CoalescedNode;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.spark.HashPartitioner;
import org.apache.spark.NarrowDependency;
import org.apache.spark.ShuffleDependency;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;

class OperatorsTest extends LocalContextTest {
  @Test
  void slicesAndCoalescedGroupsAreAdjacent() {
    assertThat(numbers(5, 8).glom().collect()).hasToString("[[], [0], [], [1], [2], [], [3], [4]]");
    assertThat(numbers(10, 7).coalesce(3).glom().collect())
        .hasToString("[[0, 1], [2, 3, 4], [5, 6, 7, 8, 9]]");
    assertThat(numbers(10, 7).coalesce(3).take(6)).isEqualTo(range(6));
  }

  @Test
  void coalesceGroupsPartitionsThatShareAHost() {
    Node<Integer> parent = numbers(6, 6).rdd().node();
    Node<Integer> grouped =
        new CoalescedNode<>(parent, 2, partition -> List.of("host" + partition % 2));

    assertThat(sc.sc().rddOf(grouped).toJavaRDD().glom().collect())
        .hasToString("[[0, 2, 4], [1, 3, 5]]");
  }

  @Test
  void recordsAreNumberedAndZippedByPosition() {
    JavaRDD<Integer> five = numbers(5, 2);

    assertThat(five.zipWithIndex().values().collect()).containsExactly(0L, 1L, 2L, 3L, 4L);
    assertThat(five.zipWithUniqueId().values().collect()).containsExactly(0L, 2L, 1L, 3L, 5L);
    assertThat(five.zip(five.map(n -> -n)).take(2)).containsExactly(pair(0, 0), pair(1, -1));
    assertThatThrownBy(() -> five.zip(numbers(5, 3)).count()).hasMessageContaining("2 and 3");
    assertThatThrownBy(() -> five.zip(numbers(6, 2)).count())
        .isInstanceOf(SparkException.class)
        .hasMessageContaining("same number of elements");
  }

  @Test
  void cartesianComputesItsRightSideOncePerTaskAndIsSafeFromReusedObjects() {
    LongAccumulator computed = sc.sc().longAccumulator();
    int[] reused = {0};
    JavaRDD<int[]> right =
        numbers(3, 1)
            .map(
                n -> {
                  computed.add(1);
                  reused[0] = n;
                  return reused;
                });

    assertThat(numbers(2, 1).cartesian(right).map(p -> p._1() * 10 + p._2()[0]).collect())
        .containsExactly(0, 1, 2, 10, 11, 12);
    assertThat(computed.value()).isEqualTo(3);
  }

  @Test
  void takeReadsOnlyWhatItNeeds() {
    LongAccumulator read = sc.sc().longAccumulator();
    JavaRDD<Integer> counted =
        numbers(1000, 100)
            .filter(
                n -> {
                  read.add(1);
                  return true;
                });

    assertThat(counted.take(3)).containsExactly(0, 1, 2);
    assertThat(read.value()).isEqualTo(3);
    assertThat(numbers(1000, 100).filter(n -> n > 996).take(5)).containsExactly(997, 998, 999);
  }

  @Test
  void theZeroAppliesOncePerPartitionAndLevelAndIsNeverChanged() {
    ArrayList<Integer> zero = new ArrayList<>();
    List<Integer> all =
        numbers(9, 4)
            .aggregate(
                zero,
                (list, n) -> {
                  list.add(n);
                  return list;
                },
                (a, b) -> {
                  a.addAll(b);
                  return a;
                });

    assertThat(all).isEqualTo(range(9));
    assertThat(zero).isEmpty();
    assertThat(numbers(0, 3).fold(1, Integer::sum)).isEqualTo(4);
    assertThat(numbers(0, 30).treeAggregate(1, Integer::sum, Integer::sum, 2)).isEqualTo(66);
    assertThat(numbers(0, 30).treeAggregate(1, Integer::sum, Integer::sum, 2, true)).isEqualTo(67);
    assertThat(numbers(20, 30).treeReduce(Integer::sum, 3)).isEqualTo(190);
  }

  @Test
  void partialResultsMergeInPartitionOrderWhateverFinishesFirst() {
    JavaRDD<String> digits =
        numbers(4, 4)
            .map(
                n -> {
                  Thread.sleep(n == 0 ? 100 : 0);
                  return n.toString();
                });

    assertThat(digits.reduce(String::concat)).isEqualTo("0123");
  }

  @Test
  void anRddWithNoPartitionsWorksEverywhere() {
    JavaPairRDD<Integer, Integer> none = sc.<Integer>emptyRDD().keyBy(n -> n);

    assertThat(none.reduceByKey(Integer::sum).sortByKey().distinct().zipWithIndex().collect())
        .isEmpty();
    assertThat(none.countByKey()).isEmpty();
    assertThat(none.lookup(1)).isEmpty();
    assertThat(none.isEmpty()).isTrue();
    assertThatThrownBy(none::first)
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessage("empty collection");
  }

  @Test
  void aPartitionerIsKeptAndReusedUnlessItIsFarTooSmall() {
    JavaPairRDD<Integer, Integer> placed =
        numbers(12, 4).mapToPair(n -> pair(n % 3, n % 2)).partitionBy(new HashPartitioner(2));

    assertThat(placed.join(numbers(5, 19).keyBy(n -> n)).getNumPartitions()).isEqualTo(2);
    assertThat(placed.join(numbers(5, 20).keyBy(n -> n)).getNumPartitions()).isEqualTo(20);
    assertThat(placed.union(placed).partitioner()).isEqualTo(placed.partitioner());
    assertThat(placed.union(placed).lookup(1)).hasSize(8);
    assertThat(placed.distinct().partitioner()).isEqualTo(placed.partitioner());
    assertThat(placed.distinct().lookup(1)).containsExactlyInAnyOrder(0, 1);
    assertThat(placed.groupByKey().rdd().dependencies().head())
        .isInstanceOf(NarrowDependency.class);
    assertThat(placed.rdd().dependencies().head()).isInstanceOf(ShuffleDependency.class);
  }

  @Test
  void filterByRangeSkipsPartitionsOnlyWhenTheyAreCutInItsOrder() {
    JavaPairRDD<Integer, Integer> pairs = numbers(1000, 10).keyBy(n -> n);

    assertThat(pairs.sortByKey(false).filterByRange(10, 12).keys().collect())
        .containsExactly(12, 11, 10);
    assertThat(pairs.sortByKey().filterByRange(10, 12).getNumPartitions()).isLessThan(3);
    Comparator<Integer> byLastDigit =
        (Comparator<Integer> & Serializable) (a, b) -> Integer.compare(a % 10, b % 10);
    assertThat(pairs.sortByKey(byLastDigit).filterByRange(10, 20).count()).isEqualTo(11);
  }

  @Test
  void theDebugStringIndentsAtEachShuffle() {
    sc.setCallSite("here");
    String text =
        numbers(4, 4).keyBy(n -> n).reduceByKey(Integer::sum, 2).setName("sums").toDebugString();
    sc.clearCallSite();

    assertThat(text.replaceAll("\\[\\d+]", ""))
        .isEqualTo(
            "(2) sums ShuffledRDD at here []\n +-(4) MapPartitionsRDD at here []\n    |  ParallelCollectionRDD at here []");
    assertThat(numbers(1, 1).map(n -> n).toString()).contains("at map at OperatorsTest.java:");
  }

  @Test
  void aTaskCannotUseAnRdd() {
    JavaRDD<Integer> inner = numbers(1, 1);

    assertThatThrownBy(() -> numbers(1, 1).map(n -> inner.count()).collect())
        .hasMessageContaining("lacks a SparkContext");
  }

  @Test
  void pipeStreamsMoreThanThePipesHoldWithRecordsMadeOnTheTaskThread() {
    JavaRDD<Integer> inTask = numbers(200_000, 2).map(n -> TaskContext.get() == null ? -1 : n);

    assertThat(inTask.pipe("cat").map(Integer::valueOf).collect().equals(range(200_000))).isTrue();
    assertThat(inTask.pipe("head -1").collect()).containsExactly("0", "100000");
    assertThat(inTask.pipe("cat").first()).isEqualTo("0");
  }

  @Test
  void pipePassesItsEnvironmentAndReportsAFailingCommand() {
    assertThat(
            numbers(0, 1)
                .pipe(
                    List.of("sh", "-c", "echo $WORD; ls pom.xml"), Map.of("WORD", "né"), true, 8192)
                .collect())
        .hasSize(2)
        .endsWith("pom.xml");
    assertThat(
            numbers(0, 1).pipe(List.of("sh", "-c", "echo $WORD"), Map.of("WORD", "a b")).collect())
        .containsExactly("a b");
    assertThatThrownBy(() -> numbers(1, 1).pipe("false").count())
        .hasMessageContaining("exited with status 1");
  }
}
