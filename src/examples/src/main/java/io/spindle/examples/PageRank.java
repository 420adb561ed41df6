package io.spindle.examples;

import io.spindle.examples.input.Input;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * {@code PageRank [PATH|SIZE] [ROUNDS]}: prints the ten highest-ranked pages, given a link {@code
 * FROM TO} on each line. Ranks average 1.
 */
public final class PageRank {
  private static final double DAMPING = 0.85;

  private PageRank() {}

  public static void main(String[] args) {
    long rounds = Input.number(args, 1, 10);
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("PageRank"))) {
      JavaPairRDD<String, String> links =
          Input.lines(context, args, 20_000, PageRank::makeLink)
              .map(Input::fields)
              .mapToPair(ends -> new Tuple2<>(ends[0], ends[1]))
              .distinct();
      // Targets and ranks share a partitioner, so joining them needs no shuffle.
      Partitioner byPage = new HashPartitioner(context.defaultParallelism());
      JavaPairRDD<String, List<String>> targets = targetsOfEveryPage(links, byPage).cache();
      long pages = targets.count();

      JavaPairRDD<String, Double> ranks = targets.mapValues(unused -> 1.0);
      for (long round = 0; round < rounds; round++) {
        JavaPairRDD<String, Double> received =
            targets
                .join(ranks)
                .flatMapToPair(page -> shares(page._1(), page._2()._1(), page._2()._2()))
                .reduceByKey(byPage, Double::sum);
        // What was not passed on, by damping or for want of links, is spread over all pages.
        double spread = 1 - DAMPING * received.values().fold(0.0, Double::sum) / pages;
        ranks = received.mapValues(sum -> spread + DAMPING * sum);
      }

      for (Tuple2<String, Double> page : ranks.top(10, new ByRank())) {
        System.out.printf(Locale.ROOT, "%s\t%.3f%n", page._1(), page._2());
      }
    }
  }

  /** Includes the pages that are only linked to. */
  private static JavaPairRDD<String, List<String>> targetsOfEveryPage(
      JavaPairRDD<String, String> links, Partitioner byPage) {
    return links
        .cogroup(links.mapToPair(Tuple2::swap), byPage)
        .mapValues(
            outAndIn -> {
              List<String> targets = new ArrayList<>();
              outAndIn._1().forEach(targets::add);
              return targets;
            });
  }

  /** The page's own share of nothing keeps it in the ranking if no page links to it. */
  private static Iterator<Tuple2<String, Double>> shares(
      String page, List<String> targets, double rank) {
    List<Tuple2<String, Double>> shares = new ArrayList<>();
    shares.add(new Tuple2<>(page, 0.0));
    targets.forEach(target -> shares.add(new Tuple2<>(target, rank / targets.size())));
    return shares.iterator();
  }

  /** The lower a page's number, the more links it gets. */
  private static String makeLink(SplittableRandom random) {
    return "page"
        + random.nextInt(2_000)
        + " page"
        + (int) (2_000 * Math.pow(random.nextDouble(), 3));
  }

  private static final class ByRank implements Comparator<Tuple2<String, Double>>, Serializable {
    @Override
    public int compare(Tuple2<String, Double> left, Tuple2<String, Double> right) {
      int byRank = left._2().compareTo(right._2());
      return byRank != 0 ? byRank : right._1().compareTo(left._1());
    }
  }
}
