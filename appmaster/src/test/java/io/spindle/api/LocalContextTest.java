package io.spindle.api;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import scala.Tuple2;

/** Gives a test class one context with two task slots. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(120)
abstract class LocalContextTest {
  JavaSparkContext sc;

  SparkConf conf() {
    return new SparkConf().setMaster("local[2]").setAppName(getClass().getSimpleName());
  }

  @BeforeAll
  void startContext() {
    sc = new JavaSparkContext(conf());
  }

  @AfterAll
  void stopContext() {
    sc.stop();
  }

  JavaRDD<Integer> numbers(int count, int partitions) {
    return sc.parallelize(range(count), partitions);
  }

  static List<Integer> range(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  static <K, V> Tuple2<K, V> pair(K key, V value) {
    return new Tuple2<>(key, value);
  }
}
