package com.example.bench;

import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** Seeded inputs, whose sizes are multiplied by a scale. */
final class Data {
  static final int PARTITIONS = 8;

  static final long SEED_PER_RECORD = 31;
  private static final int VOCABULARY = 1_000_000;

  final JavaSparkContext sc;
  private final String directory;
  private final double scale;
  private boolean wroteOutput;

  /** Makes one record. */
  interface Generator<T> extends Serializable {
    T next(SplittableRandom random, long index);
  }

  Data(JavaSparkContext sc, String directory, double scale) {
    this.sc = sc;
    this.directory = directory;
    this.scale = scale;
  }

  SparkSession spark() {
    return SparkSession.builder().getOrCreate();
  }

  String path(String name) {
    return directory + "/" + name;
  }

  int scaled(int count) {
    return (int) Math.max(1, count * scale);
  }

  static List<Integer> range(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  <T> JavaRDD<T> records(int count, Generator<T> generator) {
    long each = scaled(count) / PARTITIONS;
    return sc.parallelize(range(PARTITIONS), PARTITIONS)
        .flatMap(partition -> generate(generator, SEED_PER_RECORD * count, partition, each));
  }

  private static <T> Iterator<T> generate(
      Generator<T> generator, long seed, int partition, long each) {
    return new Iterator<>() {
      private final SplittableRandom random = new SplittableRandom(seed + partition);
      private long made;

      @Override
      public boolean hasNext() {
        return made < each;
      }

      @Override
      public T next() {
        return generator.next(random, partition * each + made++);
      }
    };
  }

  <K, V> JavaPairRDD<K, V> pairs(int count, Generator<Tuple2<K, V>> generator) {
    long each = scaled(count) / PARTITIONS;
    return sc.parallelize(range(PARTITIONS), PARTITIONS)
        .flatMapToPair(partition -> generate(generator, SEED_PER_RECORD * count, partition, each));
  }

  static String letters(SplittableRandom random, int length) {
    char[] letters = new char[length];
    long bits = 0;
    for (int i = 0; i < length; i++, bits /= 26) {
      bits = i % 12 == 0 ? random.nextLong() >>> 1 : bits;
      letters[i] = (char) ('a' + bits % 26);
    }
    return new String(letters);
  }

  /** A number below {@code bound}, with the frequencies of Zipf's law. */
  static int zipf(SplittableRandom random, int bound) {
    return (int) Math.pow(bound + 1, random.nextDouble()) - 1;
  }

  /** At scale 1, about 350 MB of lines of 12 words from a vocabulary of a million. */
  JavaRDD<String> text() {
    return sc.textFile(directory + "/text");
  }

  /** At scale 1, 4 million lines of a user, a time, a page and a duration. */
  JavaRDD<String> clicks() {
    return sc.textFile(directory + "/clicks");
  }

  String writeFiles() {
    records(
            4_000_000,
            (random, index) -> {
              StringJoiner line = new StringJoiner(" ");
              for (int i = 0; i < 12; i++) {
                SplittableRandom word = new SplittableRandom(zipf(random, VOCABULARY));
                line.add(letters(word, 2 + word.nextInt(10)));
              }
              return line.toString();
            })
        .saveAsTextFile(directory + "/text");
    int users = scaled(200_000);
    records(
            4_000_000,
            (random, index) ->
                "user"
                    + random.nextInt(users)
                    + ","
                    + (1_700_000_000_000L + 20 * index)
                    + ",/page/"
                    + zipf(random, 5_000)
                    + ","
                    + random.nextInt(60_000))
        .saveAsTextFile(directory + "/clicks");
    return "written";
  }

  /** A path that is free, and is deleted after the run. */
  String output() {
    wroteOutput = true;
    return directory + "/output";
  }

  void deleteOutput() throws IOException {
    if (wroteOutput) {
      Path output = new Path(output());
      output.getFileSystem(sc.hadoopConfiguration()).delete(output, true);
      wroteOutput = false;
    }
  }
}
