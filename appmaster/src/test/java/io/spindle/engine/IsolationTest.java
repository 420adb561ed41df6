package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Whatever one job does, the next one runs. */
@Timeout(120)
class IsolationTest {
  private static final Set<Object> LOADED =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private static final class Endless implements Serializable {
    @Override
    public String toString() {
      return "(" + this + ")";
    }
  }

  private static final class Unprintable extends Error {
    @Override
    public String getMessage() {
      throw new NoClassDefFoundError("com/example/Messages");
    }
  }

  /** Serializing it fails as it does when a method's signature names a class that is missing. */
  private static final class Unlinkable extends Partitioner {
    @Override
    public int numPartitions() {
      return 2;
    }

    @Override
    public int getPartition(Object key) {
      return 0;
    }

    private void writeObject(ObjectOutputStream out) {
      throw new NoClassDefFoundError("com/example/Missing");
    }
  }

  private static final class Unsendable implements Serializable {
    private void writeObject(ObjectOutputStream out) {
      throw new Unprintable();
    }
  }

  private static final class Unmergeable extends LongAccumulator {
    @Override
    public Unmergeable copy() {
      return new Unmergeable();
    }

    @Override
    public void merge(AccumulatorV2<Long, Long> other) {
      throw new AssertionError("no merging");
    }
  }

  private static final class Counting extends LongAccumulator {
    transient JavaRDD<Integer> other;

    @Override
    public Counting copy() {
      return new Counting();
    }

    @Override
    public void merge(AccumulatorV2<Long, Long> update) {
      add(other.count());
    }
  }

  @Test
  void aMergeThatStartsAJobEndsOnlyItsOwn() {
    try (LocalEngine engine = new LocalEngine()) {
      Counting counting = new Counting();
      counting.other = engine.range(10, 2);
      engine.sc.sc().register(counting);

      assertThatThrownBy(() -> engine.range(4, 2).foreach(n -> counting.add(1)))
          .hasMessageContaining("A job cannot be started by code");
      assertThat(counting.other.count()).isEqualTo(10);
    }
  }

  @Test
  void anAccumulatorThatCannotBePrintedHarmsNobody() {
    try (LocalEngine engine = new LocalEngine()) {
      CollectionAccumulator<Endless> named = engine.sc.sc().collectionAccumulator("named");

      engine.range(2, 2).foreach(n -> named.add(new Endless()));

      assertThat(named.value().size()).isEqualTo(2);
      assertThat(engine.range(10, 2).count()).isEqualTo(10);
    }
  }

  @Test
  void anErrorOnTheDriverEndsOnlyItsJob() {
    try (LocalEngine engine = new LocalEngine()) {
      Unmergeable unmergeable = new Unmergeable();
      engine.sc.sc().register(unmergeable);
      Map<String, Runnable> jobs =
          Map.of(
              "com/example/Missing",
                  () -> engine.range(4, 2).keyBy(n -> n).partitionBy(new Unlinkable()).count(),
              "no merging", () -> engine.range(4, 2).foreach(n -> unmergeable.add(1)),
              "cannot be serialized",
                  () -> engine.sc.parallelize(List.of(new Unsendable())).count(),
              "Unprintable",
                  () ->
                      engine
                          .range(4, 2)
                          .foreach(
                              n -> {
                                throw new Unprintable();
                              }));

      jobs.forEach(
          (cause, job) -> {
            assertThatThrownBy(job::run)
                .isInstanceOf(SparkException.class)
                .hasMessageContaining(cause);
            assertThat(engine.range(10, 2).count()).isEqualTo(10);
          });
    }
  }

  @Test
  void aListenerThatOverflowsItsStackHearsOfLaterJobs() {
    AtomicInteger heard = new AtomicInteger();
    try (LocalEngine engine = new LocalEngine()) {
      engine
          .sc
          .sc()
          .addSparkListener(
              new SparkListener() {
                @Override
                public void onJobEnd(SparkListenerJobEnd end) {
                  heard.incrementAndGet();
                  throw new StackOverflowError();
                }
              });

      engine.range(2, 2).count();
      engine.range(2, 2).count();
    }

    assertThat(heard).hasValue(2);
  }

  @Test
  void idleBroadcastsAreEvictedAndFetchedAgain() {
    try (LocalEngine engine = LocalEngine.withMemory(4 << 20, 4 << 20)) {
      List<Broadcast<long[]>> broadcasts = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        long[] value = new long[1 << 17];
        value[0] = i;
        broadcasts.add(engine.sc.broadcast(value));
      }

      for (int i = 0; i < 24; i++) {
        Broadcast<long[]> broadcast = broadcasts.get(i % 12);
        assertThat(
                engine
                    .range(1, 1)
                    .map(
                        n -> {
                          LOADED.add(broadcast.value());
                          return broadcast.value()[0];
                        })
                    .first())
            .isEqualTo(i % 12);
      }

      System.gc();
      assertThat(new ArrayList<>(LOADED).size()).isBetween(1, 4);
    }
  }
}
