package com.example.jobs;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Keys that are hard to group across JVMs. */
final class Keys {
  private static final int VALUE_BYTES = 10_000;

  enum Colour {
    RED,
    GREEN,
    BLUE;

    static {
      // Identity hashes follow a fixed sequence, so twin JVMs could agree on them by chance.
      Set<Object> used = new HashSet<>();
      LongStream.range(0, ProcessHandle.current().pid() % 1000)
          .forEach(i -> used.add(new Object()));
      used.addAll(List.of(values()));
    }
  }

  /** Its hash code is the enum's, as an IDE would write it. */
  static final class Paint implements Serializable {
    private Colour colour;

    Paint(Colour colour) {
      this.colour = colour;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Paint paint && paint.colour == colour;
    }

    @Override
    public int hashCode() {
      return Objects.hash(colour);
    }
  }

  private final JavaSparkContext context;
  private final JavaRDD<Colour> colours;

  Keys(JavaSparkContext context, Markers markers) {
    this.context = context;
    this.colours =
        Numbers.onTwoExecutors(context, markers, "map").map(number -> Colour.values()[number % 3]);
  }

  String countEnums() {
    return count(colours);
  }

  String countTuples() {
    return count(colours.map(colour -> new Tuple2<>("k", new Tuple2<>(colour, 1))));
  }

  String countBeans() {
    return count(colours.map(Paint::new));
  }

  String joinEnums() {
    JavaPairRDD<Colour, Integer> counts =
        colours.mapToPair(colour -> new Tuple2<>(colour, 1)).reduceByKey(Integer::sum, 5);
    JavaPairRDD<Colour, Colour> fromDriver =
        context.parallelize(List.of(Colour.values()), 2).keyBy(colour -> colour);
    return sorted(counts.join(fromDriver).values().collect()) + counts.lookup(Colour.RED);
  }

  private static <K> String count(JavaRDD<K> keys) {
    return sorted(
        keys.mapToPair(key -> new Tuple2<>(key, 1)).reduceByKey(Integer::sum, 7).collect());
  }

  private static String sorted(List<?> rows) {
    return rows.stream().map(Object::toString).sorted().toList().toString();
  }

  /** Returns the bytes of the one key's values that come out of groupByKey, and out of a join. */
  String oneHugeKey(String bytes) {
    long perTask = Long.parseLong(bytes) / VALUE_BYTES / 4;
    JavaPairRDD<String, byte[]> huge =
        context
            .parallelize(Numbers.below(4), 4)
            .flatMap(task -> LongStream.range(0, perTask).iterator())
            .mapToPair(number -> new Tuple2<>("key", new byte[VALUE_BYTES]));
    long grouped =
        huge.groupByKey(2)
            .map(
                group ->
                    StreamSupport.stream(group._2().spliterator(), false)
                        .mapToLong(value -> value.length)
                        .sum())
            .reduce(Long::sum);
    long joined =
        context
            .parallelizePairs(List.of(new Tuple2<>("key", 1L)))
            .join(huge, 2)
            .map(row -> row._2()._1() * row._2()._2().length)
            .reduce(Long::sum);
    return grouped + " " + joined;
  }
}
