package io.spindle.engine;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** A local context with chosen settings, and a count of what its tasks spilled. */
final class LocalEngine implements AutoCloseable {
  final JavaSparkContext sc;
  private final AtomicLong spilled = new AtomicLong();

  LocalEngine(String... keysAndValues) {
    SparkConf conf = new SparkConf().setMaster("local[2]").setAppName("engine");
    for (int i = 0; i < keysAndValues.length; i += 2) {
      conf.set(keysAndValues[i], keysAndValues[i + 1]);
    }
    sc = new JavaSparkContext(conf);
    sc.sc()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd end) {
                spilled.addAndGet(end.taskMetrics().diskBytesSpilled());
              }
            });
  }

  /** With a fixed boundary, so that the amounts do not depend on the test's heap. */
  static LocalEngine withMemory(long execution, long storage, String... more) {
    double heap = (double) Runtime.getRuntime().maxMemory();
    Stream<String> memory =
        Stream.of(
            "spark.shuffle.memoryFraction",
            String.valueOf((double) execution / heap),
            "spark.shuffle.safetyFraction",
            "1",
            "spark.storage.memoryFraction",
            String.valueOf((double) storage / heap),
            "spark.storage.safetyFraction",
            "1");
    return new LocalEngine(Stream.concat(memory, Stream.of(more)).toArray(String[]::new));
  }

  JavaRDD<Integer> range(int count, int partitions) {
    return sc.parallelize(IntStream.range(0, count).boxed().toList(), partitions);
  }

  /** Stops the context, which delivers every event. */
  long spilledBytes() {
    sc.stop();
    return spilled.get();
  }

  @Override
  public void close() {
    sc.stop();
  }
}
