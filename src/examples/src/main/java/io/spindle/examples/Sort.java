package io.spindle.examples;

import io.spindle.examples.input.Input;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * {@code Sort [PATH|SIZE] [OUTPUT]}: sorts the lines that are not blank. It saves them to OUTPUT,
 * or else prints the first ten.
 */
public final class Sort {
  private Sort() {}

  public static void main(String[] args) {
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Sort"))) {
      JavaRDD<String> lines =
          Input.lines(context, args, 200_000, random -> Long.toHexString(random.nextLong()));
      JavaRDD<String> sorted = lines.sortBy(line -> line, true, lines.getNumPartitions());
      if (args.length > 1) {
        sorted.saveAsTextFile(args[1]);
      } else {
        sorted.take(10).forEach(System.out::println);
      }
    }
  }
}
