package io.spindle.examples;

import io.spindle.examples.input.Input;
import java.util.Locale;
import java.util.SplittableRandom;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** {@code Pi [DARTS]}: estimates pi from the share of random darts that land inside a circle. */
public final class Pi {
  private Pi() {}

  public static void main(String[] args) {
    long darts = Input.number(args, 0, 2_000_000);
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Pi"))) {
      long hits = Input.range(context, darts).filter(Pi::hitsTheCircle).count();
      System.out.printf(Locale.ROOT, "Pi is about %.4f%n", 4.0 * hits / darts);
    }
  }

  /** Seeded by the dart, so that a retried task throws the same ones. */
  private static boolean hitsTheCircle(long dart) {
    SplittableRandom random = new SplittableRandom(dart);
    double x = random.nextDouble();
    double y = random.nextDouble();
    return x * x + y * y < 1;
  }
}
