package io.spindle.bench;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Files that workloads read, and the program that writes and times them. */
enum Input {
  /** The workload makes its own records. */
  NONE("com.example.bench.Run"),
  TEXT("com.example.bench.Run"),
  EVENTS("com.example.bench.Run"),
  FLIGHTS("com.example.bench.Run"),
  TPCH("com.example.bench.tpch.Tpch"),
  TPCDS("com.example.bench.tpcds.Tpcds");

  private final String mainClass;

  Input(String mainClass) {
    this.mainClass = mainClass;
  }

  String mainClass() {
    return mainClass;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether it is a set of queries with a program of its own, whose arguments end with steps. */
  boolean isSuite() {
    return !mainClass.equals(NONE.mainClass);
  }

  Job generator(String directory, BigDecimal scale, Path checkout) {
    return isSuite()
        ? new Job(
            List.of(
                "--jars",
                checkout.resolve("src/bench/jobs/target/generator/" + label() + ".jar").toString()),
            mainClass,
            List.of(directory, scale.toString(), "generate"))
        : new Job(
            List.of(), mainClass, List.of(directory, scale.toString(), "1", "write-" + label()));
  }
}
