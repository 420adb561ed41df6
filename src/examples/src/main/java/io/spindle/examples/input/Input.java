package io.spindle.examples.input;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;

/** The argument that most examples take, PATH or SIZE. Write a path of digits alone as ./123. */
public final class Input {
  private Input() {}

  /**
   * @param makeLine gets a generator seeded by the line's number, so every run has the same data
   */
  public static JavaRDD<String> lines(
      JavaSparkContext context,
      String[] args,
      long defaultSize,
      Function<SplittableRandom, String> makeLine) {
    if (args.length > 0 && !args[0].matches("-?[0-9]+")) {
      return context.textFile(args[0]).filter(line -> !line.isBlank());
    }
    return range(context, number(args, 0, defaultSize))
        .map(seed -> makeLine.call(new SplittableRandom(seed)));
  }

  /** The numbers below {@code size}, made by the tasks rather than shipped from the driver. */
  public static JavaRDD<Long> range(JavaSparkContext context, long size) {
    int slices = context.defaultParallelism();
    return context
        .parallelize(IntStream.range(0, slices).boxed().toList(), slices)
        .flatMap(
            slice ->
                LongStream.range(size * slice / slices, size * (slice + 1) / slices).iterator());
  }

  /** An optional argument that counts something. */
  public static long number(String[] args, int position, long otherwise) {
    if (args.length <= position) {
      return otherwise;
    }
    if (!args[position].matches("[1-9][0-9]{0,14}")) {
      throw new IllegalArgumentException(
          "'%s' is not a count. Give a positive whole number of up to 15 digits."
              .formatted(args[position]));
    }
    return Long.parseLong(args[position]);
  }

  /** The words of a line, between spaces or commas. */
  public static String[] fields(String line) {
    return line.strip().split("[\\s,]+", -1);
  }

  public static double[] numbers(String line) {
    return Arrays.stream(fields(line)).mapToDouble(Double::parseDouble).toArray();
  }
}
