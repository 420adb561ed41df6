package com.example.jobs;

import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Takes INPUT and OUTPUT. */
public final class WordCount {
  private WordCount() {}

  public static void main(String[] args) {
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("words"))) {
      context
          .textFile(args[0])
          .flatMap(line -> Arrays.asList(line.split(" ", -1)).iterator())
          .mapToPair(word -> new Tuple2<>(word, 1))
          .reduceByKey(Integer::sum, 3)
          .map(count -> count._1() + " " + count._2())
          .saveAsTextFile(args[1]);
    }
  }
}
