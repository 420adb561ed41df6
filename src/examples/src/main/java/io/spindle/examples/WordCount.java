package io.spindle.examples;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Writes each word of INPUT with its count to OUTPUT, the commonest first. */
public final class WordCount {
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  private WordCount() {}

  public static void main(String[] args) {
    if (args.length != 2) {
      System.err.println("Usage: WordCount INPUT OUTPUT");
      System.exit(2);
    }
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("WordCount"))) {
      context
          .textFile(args[0])
          .flatMap(
              line -> Arrays.asList(NOT_A_WORD.split(line.toLowerCase(Locale.ROOT), -1)).iterator())
          .filter(word -> !word.isEmpty())
          .mapToPair(word -> new Tuple2<>(word, 1L))
          .reduceByKey(Long::sum)
          .mapToPair(Tuple2::swap)
          .sortByKey(false)
          .map(counted -> counted._1() + "\t" + counted._2())
          .saveAsTextFile(args[1]);
    }
  }
}
