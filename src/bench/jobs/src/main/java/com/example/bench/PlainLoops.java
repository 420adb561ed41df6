package com.example.bench;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * {@link Learning} as loops over arrays on all cores, with no engine. It takes {@link Run}'s
 * arguments.
 */
public final class PlainLoops {
  private final long each;

  private PlainLoops(double scale) {
    each = (int) (Points.COUNT * scale) / Data.PARTITIONS;
  }

  public static void main(String[] args) {
    PlainLoops loops = new PlainLoops(Double.parseDouble(args[1]));
    for (int run = 0; run < Integer.parseInt(args[2]); run++) {
      long start = System.nanoTime();
      String digest =
          switch (args[3]) {
            case "kmeans" -> loops.kMeans();
            case "logistic" -> loops.logisticRegression();
            default -> throw new IllegalArgumentException("There is no loop for " + args[3]);
          };
      System.out.println("RESULT " + args[3] + " " + (System.nanoTime() - start) + " " + digest);
    }
  }

  private List<double[][]> points() {
    return IntStream.range(0, Data.PARTITIONS)
        .parallel()
        .mapToObj(
            partition -> {
              SplittableRandom random =
                  new SplittableRandom(Data.SEED_PER_RECORD * Points.COUNT + partition);
              double[][] points = new double[(int) each][];
              Arrays.setAll(points, i -> Points.next(random));
              return points;
            })
        .toList();
  }

  private record Totals(double[][] sums, int[] counts) {
    static Totals of(double[][] points, double[][] centres) {
      Totals totals =
          new Totals(new double[centres.length][Points.DIMENSIONS], new int[centres.length]);
      for (double[] point : points) {
        totals.add(Points.nearest(centres, point), point, 1);
      }
      return totals;
    }

    void add(int centre, double[] sum, int count) {
      sums[centre] = Points.plus(sums[centre], sum);
      counts[centre] += count;
    }

    Totals merge(Totals other) {
      for (int centre = 0; centre < counts.length; centre++) {
        add(centre, other.sums[centre], other.counts[centre]);
      }
      return this;
    }
  }

  private String kMeans() {
    List<double[][]> parts = points();
    double[][] centres = Arrays.copyOf(parts.get(0), Points.CENTRES);
    for (int round = 0; round < Points.ROUNDS; round++) {
      Totals totals =
          parts.parallelStream()
              .map(part -> Totals.of(part, centres))
              .reduce(Totals::merge)
              .orElseThrow();
      Arrays.setAll(
          centres, centre -> Points.times(totals.sums[centre], 1.0 / totals.counts[centre]));
    }
    return Points.digest(centres);
  }

  private String logisticRegression() {
    List<double[][]> parts = points();
    double[] weights = new double[Points.DIMENSIONS];
    for (int round = 0; round < Points.ROUNDS; round++) {
      double[] current = weights;
      double[] gradient =
          parts.parallelStream()
              .map(part -> gradientOf(part, current))
              .reduce(Points::plus)
              .orElseThrow();
      weights = Points.plus(weights, Points.times(gradient, -1.0 / (each * Data.PARTITIONS)));
    }
    return Points.digest(weights);
  }

  private static double[] gradientOf(double[][] points, double[] weights) {
    double[] sum = new double[Points.DIMENSIONS];
    for (double[] point : points) {
      sum = Points.plus(sum, Points.gradient(weights, point));
    }
    return sum;
  }
}
