package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.spark.Partitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scala.Tuple2;
import scala.Tuple3;

/** Programs that are easy to write and that would lose data without a sign. */
class PitfallsTest {
  private final LocalEngine engine = new LocalEngine();

  @AfterEach
  void stop() {
    engine.close();
  }

  private static final class Spreading extends Partitioner {
    @Override
    public int numPartitions() {
      return 4;
    }

    @Override
    public int getPartition(Object key) {
      return ThreadLocalRandom.current().nextInt(4);
    }
  }

  @Test
  void keysThatAreEqualMeet() throws Exception {
    Object specialised =
        Class.forName("scala.Tuple2$mcII$sp")
            .getConstructor(int.class, int.class)
            .newInstance(1, 2);
    List<Object> equal =
        List.of(specialised, new Tuple2<>(1, 2), new Tuple2<>(1L, 2), new Tuple2<>(1.0, (short) 2));
    JavaPairRDD<Object, Integer> ones =
        engine.sc.parallelize(equal, 3).mapToPair(key -> new Tuple2<>(key, 1));

    assertThat(ones.join(ones, 5).count()).isEqualTo(16);
    assertThat(ones.reduceByKey(Integer::sum, 5).values().collect()).containsExactly(4);
    assertThat(ones.groupByKey(5).count()).isOne();
    assertThat(ones.keys().distinct().count()).isOne();
    assertThat(
            ones.subtractByKey(engine.sc.parallelizePairs(List.of(new Tuple2<>(specialised, 0))))
                .count())
        .isZero();
  }

  @Test
  void aPartitionerThatSplitsAKeyIsRefusedOnlyWhereKeysMustMeet() {
    JavaPairRDD<Integer, Integer> repeated = engine.range(1000, 4).keyBy(n -> n % 10);

    assertThatThrownBy(() -> repeated.cogroup(repeated, new Spreading()).count())
        .hasMessageContaining("equal keys would not meet");
    assertThat(repeated.partitionBy(new Spreading()).count()).isEqualTo(1000);
    assertThat(engine.range(1000, 4).keyBy(n -> n).groupByKey(new Spreading()).count())
        .isEqualTo(1000);
  }

  @Test
  void anAccumulatorInsideABroadcastGetsEveryUpdate() {
    LongAccumulator count = engine.sc.sc().longAccumulator();
    Broadcast<List<LongAccumulator>> tools = engine.sc.broadcast(new ArrayList<>(List.of(count)));
    JavaRDD<Integer> numbers = engine.range(1000, 8);

    numbers.foreach(n -> tools.value().get(0).add(1));
    numbers.foreach(n -> tools.value().get(0).add(2));

    assertThat(count.value()).isEqualTo(3000);
  }

  @Test
  void aReusedObjectIsCachedWithEachOfItsContents() {
    LongAccumulator count = engine.sc.sc().longAccumulator();
    JavaRDD<int[]> reused =
        engine.range(100, 2).mapPartitions(numbers -> inOneBox(numbers, count)).cache();

    assertThat(reused.map(box -> box[0]).collect()).isEqualTo(engine.range(100, 1).collect());
    assertThat(reused.map(box -> box[0]).reduce(Integer::sum)).isEqualTo(4950);
    assertThat(count.value()).isEqualTo(100);
  }

  @Test
  void soIsOneInsideATuple() {
    LongAccumulator count = engine.sc.sc().longAccumulator();
    JavaRDD<Tuple3<Integer, Integer, int[]>> reused =
        engine
            .range(4, 1)
            .mapPartitions(numbers -> inOneBox(numbers, count))
            .map(box -> new Tuple3<>(0, 0, box))
            .cache();

    assertThat(reused.map(row -> row._3()[0]).collect()).containsExactly(0, 1, 2, 3);
  }

  private static final class Holder {
    int value;
  }

  @Test
  void oneThatCannotBeSerializedIsComputedEachTime() {
    JavaRDD<Holder> reused =
        engine
            .range(4, 1)
            .glom()
            .flatMap(
                numbers -> {
                  Holder holder = new Holder();
                  return numbers.stream()
                      .map(
                          number -> {
                            holder.value = number;
                            return holder;
                          })
                      .iterator();
                })
            .cache();

    assertThat(reused.count()).isEqualTo(4);
    assertThat(reused.map(holder -> holder.value).collect()).containsExactly(0, 1, 2, 3);
  }

  private static final class Unreadable extends AbstractList<Integer> {
    @Override
    public Integer get(int index) {
      throw new IllegalStateException("read");
    }

    @Override
    public int size() {
      return 3;
    }
  }

  @Test
  void aListThatCannotBeReadCanBeCached() {
    assertThat(
            engine
                .range(4, 2)
                .map(id -> Collections.unmodifiableList(new Unreadable()))
                .cache()
                .count())
        .isEqualTo(4);
  }

  /** Deals keys out in turn, or by the task that has them. */
  private static final class Salting extends Partitioner {
    private final boolean byTask;
    private int turn;

    Salting(boolean byTask) {
      this.byTask = byTask;
    }

    @Override
    public int numPartitions() {
      return 4;
    }

    @Override
    public int getPartition(Object key) {
      return (TaskContext.getPartitionId() + (byTask ? 0 : turn++)) % 4;
    }
  }

  @Test
  void anAggregationMaySpreadItsKeys() {
    JavaPairRDD<Integer, Integer> numbers =
        engine.range(900, 4).mapToPair(id -> new Tuple2<>(id % 3, 1));
    JavaPairRDD<DayOfWeek, Integer> days =
        numbers.mapToPair(row -> new Tuple2<>(DayOfWeek.of(row._1() + 1), 1));

    assertThat(
            numbers
                .reduceByKey(new Salting(true), Integer::sum)
                .reduceByKey(Integer::sum, 2)
                .values()
                .collect())
        .containsExactly(300, 300, 300);
    assertThat(days.groupByKey(new Salting(false)).values().flatMap(Iterable::iterator).count())
        .isEqualTo(900);
    assertThatThrownBy(() -> days.reduceByKey(new Salting(true), Integer::sum).count())
        .hasMessageContaining("equal keys would not meet");
    assertThatThrownBy(() -> numbers.join(numbers, new Salting(false)).count())
        .hasMessageContaining("equal keys would not meet");
  }

  private static Iterator<int[]> inOneBox(Iterator<Integer> numbers, LongAccumulator count) {
    int[] box = new int[1];
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return numbers.hasNext();
      }

      @Override
      public int[] next() {
        count.add(1);
        box[0] = numbers.next();
        return box;
      }
    };
  }

  @Test
  void aReadersReusedObjectIsCopied(@TempDir Path directory) throws IOException {
    Path file = Files.writeString(directory.resolve("lines"), "a\nb\nc\n");
    JavaRDD<StringBuilder> lines =
        engine
            .sc
            .newAPIHadoopFile(
                file.toString(),
                OneBuilder.class,
                LongWritable.class,
                StringBuilder.class,
                new Configuration())
            .values();

    assertThat(lines.glom().map(String::valueOf).collect()).containsExactly("[a, b, c]");
    assertThat(lines.takeOrdered(1)).hasToString("[a]");
  }

  /** Gives every line in the same object, which is no Writable. */
  static final class OneBuilder extends FileInputFormat<LongWritable, StringBuilder> {
    @Override
    public RecordReader<LongWritable, StringBuilder> createRecordReader(
        InputSplit unused, TaskAttemptContext attempt) {
      LineRecordReader lines = new LineRecordReader();
      StringBuilder line = new StringBuilder();
      return new RecordReader<>() {
        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
          lines.initialize(split, context);
        }

        @Override
        public boolean nextKeyValue() throws IOException {
          return lines.nextKeyValue();
        }

        @Override
        public LongWritable getCurrentKey() {
          return lines.getCurrentKey();
        }

        @Override
        public StringBuilder getCurrentValue() {
          return line.replace(0, line.length(), lines.getCurrentValue().toString());
        }

        @Override
        public float getProgress() {
          return 0;
        }

        @Override
        public void close() throws IOException {
          lines.close();
        }
      };
    }
  }
}
