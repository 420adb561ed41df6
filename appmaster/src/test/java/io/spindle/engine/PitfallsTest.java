package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scala.Tuple2;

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

    assertThatThrownBy(() -> repeated.groupByKey(new Spreading()).count())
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
