package com.example.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;

/** The user's own code of {@link Learning}, which {@link PlainLoops} runs too. */
final class Points {
  static final int COUNT = 2_000_000;
  static final int DIMENSIONS = 10;
  static final int CENTRES = 8;
  static final int ROUNDS = 10;

  private Points() {}

  static double[] next(SplittableRandom random) {
    return random.doubles(DIMENSIONS).toArray();
  }

  static int nearest(double[][] centres, double[] point) {
    int best = 0;
    double least = Double.MAX_VALUE;
    for (int centre = 0; centre < centres.length; centre++) {
      double distance = 0;
      for (int i = 0; i < point.length; i++) {
        distance += (point[i] - centres[centre][i]) * (point[i] - centres[centre][i]);
      }
      best = distance < least ? centre : best;
      least = Math.min(least, distance);
    }
    return best;
  }

  static double[] gradient(double[] weights, double[] point) {
    double label = point[0] > point[1] ? 1 : -1;
    double dot = 0;
    for (int i = 0; i < point.length; i++) {
      dot += weights[i] * point[i];
    }
    return times(point, (1 / (1 + Math.exp(-label * dot)) - 1) * label);
  }

  static double[] plus(double[] first, double[] second) {
    double[] sum = new double[first.length];
    for (int i = 0; i < sum.length; i++) {
      sum[i] = first[i] + second[i];
    }
    return sum;
  }

  static double[] times(double[] vector, double factor) {
    double[] product = new double[vector.length];
    for (int i = 0; i < product.length; i++) {
      product[i] = vector[i] * factor;
    }
    return product;
  }

  /** Few enough digits that the order of summation does not show. */
  static String digest(double[]... vectors) {
    return String.format(
        Locale.ROOT,
        "%.6g",
        Arrays.stream(vectors).flatMapToDouble(Arrays::stream).map(x -> x * x).sum());
  }
}
