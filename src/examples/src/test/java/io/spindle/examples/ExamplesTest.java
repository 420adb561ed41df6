package io.spindle.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs each example's main, on the data it makes and on a file whose answer is known. */
@Timeout(120)
class ExamplesTest {
  @TempDir private Path directory;

  @Test
  void piIsRightToTwoPlaces() {
    assertThat(numbersIn(run(Pi::main).get(0))[0]).isCloseTo(Math.PI, within(0.005));
    assertThatThrownBy(() -> run(Pi::main, "0")).hasMessageContaining("'0' is not a count");
  }

  @Test
  void logMiningCountsErrorsByComponent() throws IOException {
    assertThat(
            run(
                LogMining::main,
                file(
                    "9:00 ERROR db: timeout",
                    "9:01 INFO db: timeout",
                    "ERROR web: gone",
                    "ERROR db: full")))
        .containsExactly("Errors: 3", "Timeouts: 1", "In db: 2", "In web: 1");
    assertThat(numbersIn(run(LogMining::main).get(0))[0]).isCloseTo(5_000, within(250.0));
  }

  @Test
  void pageRankReachesTheFixedPoint() throws IOException {
    // b has no links out, so a = 0.15 + 0.85 b / 2, and a + b = 2.
    assertThat(run(PageRank::main, file("a b", "a b"), "20"))
        .containsExactly("b\t1.298", "a\t0.702");
    assertThat(run(PageRank::main)).hasSize(10).first().asString().startsWith("page0\t");
  }

  @Test
  void kMeansFindsTheCentres() throws IOException {
    assertThat(run(KMeans::main)).containsExactly("10.0 10.0", "20.0 40.0", "30.0 90.0");
    assertThat(run(KMeans::main, file("0,0", "9,9", "0,2", "11,9"), "2"))
        .containsExactly("0.0 1.0", "10.0 9.0");
  }

  @Test
  void logisticRegressionFindsTheWeightsBehindItsData() throws IOException {
    assertThat(numbersIn(run(LogisticRegression::main).get(0)))
        .containsExactly(new double[] {0.5, 2, -1}, within(0.1));
    assertThat(run(LogisticRegression::main, file("0 -1", "0 -2", "1 1", "1 2"), "5"))
        .endsWith("Accuracy: 1.000");
  }

  @Test
  void sortOrdersAllItsPartitions() throws IOException {
    assertThat(run(Sort::main, file("pear", "fig", "apple", "fig")))
        .containsExactly("apple", "fig", "fig", "pear");
    assertThat(run(Sort::main)).hasSize(10).isSorted();
    assertThat(saved(Sort::main, "5000")).hasSize(5_000).isSorted();
  }

  @Test
  void wordCountPutsTheCommonestFirst() throws IOException {
    assertThat(saved(WordCount::main, file("One fish,", "fish!")))
        .containsExactly("2\tfish", "1\tone");
  }

  private List<String> saved(Consumer<String[]> main, String input) throws IOException {
    Path output = directory.resolve("output");
    run(main, input, output.toString());
    List<String> lines = new ArrayList<>();
    for (String part : List.of("part-00000", "part-00001")) {
      lines.addAll(Files.readAllLines(output.resolve(part)));
    }
    return lines;
  }

  private String file(String... lines) throws IOException {
    return Files.write(directory.resolve("input.txt"), List.of(lines)).toString();
  }

  private static double[] numbersIn(String line) {
    return Pattern.compile("-?[0-9.]+")
        .matcher(line)
        .results()
        .mapToDouble(match -> Double.parseDouble(match.group()))
        .toArray();
  }

  private static List<String> run(Consumer<String[]> main, String... args) {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setProperty("spark.master", "local[2]");
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      main.accept(args);
    } finally {
      System.setOut(original);
      System.clearProperty("spark.master");
    }
    return printed.toString(StandardCharsets.UTF_8).lines().toList();
  }
}
