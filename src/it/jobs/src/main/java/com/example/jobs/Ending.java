package com.example.jobs;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.lang.ref.Reference;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Takes a marker directory and the way to end. Each run of main leaves a "main" marker. */
public final class Ending {
  private Ending() {}

  public static void main(String[] args) throws Exception {
    Markers markers = new Markers(args[0]);
    markers.leave("main", "");
    JavaSparkContext context = new JavaSparkContext(new SparkConf());
    JavaRDD<Integer> numbers = context.parallelize(List.of(1), 1);
    switch (args[1]) {
      case "return" -> {}
      case "exit-0" -> System.exit(0);
      case "exit-3" -> {
        context.stop();
        System.exit(3);
      }
      case "throw" -> {
        context.stop();
        throw new IllegalStateException("main gives up");
      }
      case "throw-in-task" -> numbers.foreach(number -> failInTask());
      case "exhaust-executor" -> numbers.foreach(number -> exhaustHeap());
      case "exhaust-driver" -> exhaustHeap();
      case "outgrow" -> numbers.foreach(number -> outgrowFirstContainer(markers));
      case "hang" ->
          numbers.foreach(
              number -> {
                markers.leave("task", "");
                markers.await("resume", 1);
              });
      default -> throw new IllegalArgumentException(args[1]);
    }
  }

  private static void failInTask() {
    throw new ArithmeticException("the task gives up");
  }

  /** Maps pages outside the heap and its limits, as a native library would. */
  private static void outgrowFirstContainer(Markers markers) throws Exception {
    markers.leave("task", "");
    try (FileChannel file = FileChannel.open(Path.of("pages"), CREATE, READ, WRITE)) {
      MappedByteBuffer pages = file.map(FileChannel.MapMode.PRIVATE, 0, 480 << 20);
      for (int at = 0; at < pages.limit(); at += 4096) {
        pages.put(at, (byte) 1);
      }
      try {
        markers.await("task", 2);
      } finally {
        Reference.reachabilityFence(pages);
      }
    }
  }

  private static void exhaustHeap() {
    List<long[]> hoard = new ArrayList<>();
    while (hoard.size() < Integer.MAX_VALUE) {
      hoard.add(new long[1 << 20]);
    }
  }
}
