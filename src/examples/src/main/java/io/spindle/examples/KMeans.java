package io.spindle.examples;

import io.spindle.examples.input.Input;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** {@code KMeans [PATH|SIZE] [K]}: prints the centres of K clusters, given a point on each line. */
public final class KMeans {
  private static final int MAX_ROUNDS = 50;
  private static final double SETTLED = 1e-9;

  /** Points added up, on the way to their mean. */
  private record Total(double[] sum, long count) implements Serializable {
    Total plus(Total other) {
      double[] both = new double[sum.length];
      Arrays.setAll(both, i -> sum[i] + other.sum[i]);
      return new Total(both, count + other.count);
    }

    double[] mean() {
      return Arrays.stream(sum).map(value -> value / count).toArray();
    }
  }

  private KMeans() {}

  public static void main(String[] args) {
    long k = Input.number(args, 1, 3);
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("KMeans"))) {
      JavaRDD<double[]> points =
          Input.lines(context, args, 30_000, KMeans::makePoint).map(Input::numbers).cache();

      List<double[]> centres = farApart(points, k);
      double moved = Double.MAX_VALUE;
      for (int round = 0; round < MAX_ROUNDS && moved > SETTLED; round++) {
        Map<Integer, Total> totals =
            points
                .mapToPair(point -> new Tuple2<>(nearest(centres, point), new Total(point, 1)))
                .reduceByKey(Total::plus)
                .collectAsMap();
        moved = 0;
        for (Map.Entry<Integer, Total> cluster : totals.entrySet()) {
          double[] mean = cluster.getValue().mean();
          moved += squaredDistance(centres.set(cluster.getKey(), mean), mean);
        }
      }

      centres.sort(Arrays::compare);
      for (double[] centre : centres) {
        System.out.println(
            Arrays.stream(centre)
                .mapToObj(value -> String.format(Locale.ROOT, "%.1f", value))
                .collect(Collectors.joining(" ")));
      }
    }
  }

  /** Each starting centre is the point farthest from those before it. */
  private static List<double[]> farApart(JavaRDD<double[]> points, long k) {
    List<double[]> centres = new ArrayList<>(points.take(1));
    while (!centres.isEmpty() && centres.size() < k) {
      centres.add(
          points
              .mapToPair(
                  point ->
                      new Tuple2<>(
                          squaredDistance(centres.get(nearest(centres, point)), point), point))
              .reduce((left, right) -> left._1() >= right._1() ? left : right)
              ._2());
    }
    return centres;
  }

  private static int nearest(List<double[]> centres, double[] point) {
    int best = 0;
    for (int i = 1; i < centres.size(); i++) {
      if (squaredDistance(centres.get(i), point) < squaredDistance(centres.get(best), point)) {
        best = i;
      }
    }
    return best;
  }

  private static double squaredDistance(double[] from, double[] to) {
    if (from.length != to.length) {
      throw new IllegalArgumentException("Every line must have as many numbers as the first.");
    }
    double sum = 0;
    for (int i = 0; i < from.length; i++) {
      sum += (from[i] - to[i]) * (from[i] - to[i]);
    }
    return sum;
  }

  /** Scattered around (10, 10), (20, 40) or (30, 90). */
  private static String makePoint(SplittableRandom random) {
    int cluster = random.nextInt(1, 4);
    return (10 * cluster + random.nextGaussian())
        + " "
        + (10 * cluster * cluster + random.nextGaussian());
  }
}
