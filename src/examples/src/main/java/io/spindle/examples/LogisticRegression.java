package io.spindle.examples;

import io.spindle.examples.input.Input;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * {@code LogisticRegression [PATH|SIZE] [ROUNDS]}: fits a classifier by gradient descent. Each line
 * is a label, 0 or 1, and then features of about unit scale. The first weight is the intercept.
 */
public final class LogisticRegression {
  private static final double STEP = 4;

  private record Sample(boolean positive, double[] features) implements Serializable {
    static Sample parse(String line) {
      double[] numbers = Input.numbers(line);
      boolean positive = numbers[0] > 0;
      numbers[0] = 1; // The constant feature, whose weight is the intercept.
      return new Sample(positive, numbers);
    }

    double probability(double[] weights) {
      if (weights.length != features.length) {
        throw new IllegalArgumentException("Every line must have as many numbers as the first.");
      }
      double score = 0;
      for (int i = 0; i < weights.length; i++) {
        score += weights[i] * features[i];
      }
      return 1 / (1 + Math.exp(-score));
    }

    double[] gradient(double[] weights) {
      double error = probability(weights) - (positive ? 1 : 0);
      return Arrays.stream(features).map(feature -> feature * error).toArray();
    }
  }

  private LogisticRegression() {}

  public static void main(String[] args) {
    long rounds = Input.number(args, 1, 40);
    try (JavaSparkContext context =
        new JavaSparkContext(new SparkConf().setAppName("LogisticRegression"))) {
      JavaRDD<Sample> samples =
          Input.lines(context, args, 20_000, LogisticRegression::makeSample)
              .map(Sample::parse)
              .cache();
      long count = samples.count();

      // Each job takes its own copy of the weights, as they are when it starts.
      double[] weights = new double[samples.first().features().length];
      for (long round = 0; round < rounds; round++) {
        double[] gradient =
            samples.map(sample -> sample.gradient(weights)).reduce(LogisticRegression::add);
        Arrays.setAll(weights, i -> weights[i] - STEP * gradient[i] / count);
      }

      long right =
          samples
              .filter(sample -> sample.positive() == (sample.probability(weights) > 0.5))
              .count();
      System.out.println(
          Arrays.stream(weights)
              .mapToObj(weight -> String.format(Locale.ROOT, "%.2f", weight))
              .collect(Collectors.joining(" ", "Weights: ", "")));
      System.out.printf(Locale.ROOT, "Accuracy: %.3f%n", (double) right / count);
    }
  }

  private static double[] add(double[] left, double[] right) {
    double[] sum = new double[left.length];
    Arrays.setAll(sum, i -> left[i] + right[i]);
    return sum;
  }

  /** Drawn from the model with weights 0.5, 2 and -1, which the fit should find again. */
  private static String makeSample(SplittableRandom random) {
    double x = random.nextGaussian();
    double y = random.nextGaussian();
    double probability = 1 / (1 + Math.exp(-(0.5 + 2 * x - y)));
    return (random.nextDouble() < probability ? 1 : 0) + " " + x + " " + y;
  }
}
