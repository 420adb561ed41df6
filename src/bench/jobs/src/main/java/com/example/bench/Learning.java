package com.example.bench;

import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** K-means and logistic regression on two million cached points. */
final class Learning {
  private Learning() {}

  private static JavaRDD<double[]> cachedPoints(Data data) {
    return data.records(Points.COUNT, (random, index) -> Points.next(random)).cache();
  }

  static String kMeans(Data data) {
    JavaRDD<double[]> points = cachedPoints(data);
    double[][] centres = points.take(Points.CENTRES).toArray(new double[0][]);
    for (int round = 0; round < Points.ROUNDS; round++) {
      double[][] current = centres.clone();
      points
          .mapToPair(point -> new Tuple2<>(Points.nearest(current, point), new Tuple2<>(point, 1)))
          .reduceByKey(
              (first, second) ->
                  new Tuple2<>(Points.plus(first._1(), second._1()), first._2() + second._2()))
          .collectAsMap()
          .forEach((centre, total) -> centres[centre] = Points.times(total._1(), 1.0 / total._2()));
    }
    points.unpersist(true);
    return Points.digest(centres);
  }

  static String logisticRegression(Data data) {
    JavaRDD<double[]> points = cachedPoints(data);
    double[] weights = new double[Points.DIMENSIONS];
    for (int round = 0; round < Points.ROUNDS; round++) {
      double[] current = weights;
      double[] gradient = points.map(point -> Points.gradient(current, point)).reduce(Points::plus);
      weights = Points.plus(weights, Points.times(gradient, -1.0 / data.scaled(Points.COUNT)));
    }
    points.unpersist(true);
    return Points.digest(weights);
  }
}
