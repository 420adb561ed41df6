package com.example.jobs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Input whose every row can be accounted for. */
final class Numbers {
  static final int PARTITIONS = 8;
  static final int PER_PARTITION = 5_000;
  static final int COUNT = PARTITIONS * PER_PARTITION;

  private Numbers() {}

  /**
   * The numbers below {@link #COUNT}, in another order at each run. A task leaves a marker of this
   * kind, and waits until two executors have one.
   */
  static JavaRDD<Integer> onTwoExecutors(JavaSparkContext context, Markers markers, String kind) {
    return context
        .parallelize(below(PARTITIONS), PARTITIONS)
        .flatMap(
            partition -> {
              markers.leaveTask(kind);
              markers.await(kind, 2);
              List<Integer> numbers = new ArrayList<>();
              below(PER_PARTITION).forEach(i -> numbers.add(partition * PER_PARTITION + i));
              Collections.shuffle(numbers);
              return numbers.iterator();
            });
  }

  static List<Integer> below(int bound) {
    return IntStream.range(0, bound).boxed().toList();
  }

  static String account(List<Integer> rows) {
    return "%d rows, %d distinct".formatted(rows.size(), Set.copyOf(rows).size());
  }
}
