package io.spindle.sql.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Random expressions and queries have the rows and types that Spark gives. Needs the profile {@code
 * random-sql}.
 */
@EnabledIfSystemProperty(named = "random.cases", matches = "\\d+")
class RandomScriptsTest {
  private static final Path RECORDED =
      Path.of(System.getProperty("random.dir", "target/random-sql"));

  /** Which of several failing rows is met first, and so the condition, depends on the plan. */
  private static final Pattern ERROR = Pattern.compile("\\berror(?: [A-Z_.]+| \\(\\w+\\))?");

  private static final List<Map<String, String>> SETTINGS =
      List.of(
          Map.of(),
          Map.of("spindle.sql.join.strategy", "shuffle_hash", "spindle.sql.batchSize", "2"),
          Map.of("spindle.sql.join.strategy", "merge"));

  @Test
  void answersAreSparks() throws IOException, InterruptedException {
    long first = Long.getLong("random.seed", 0);
    int count =
        Math.max(
            1,
            Integer.getInteger("random.cases")
                / (RandomScripts.EXPRESSIONS + RandomScripts.QUERIES));
    record(first, count);
    Pattern departures =
        Pattern.compile(
            String.join(
                "|",
                Files.readAllLines(Path.of("src/test/resources/random/departures.txt")).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList()));
    StringBuilder report = new StringBuilder();
    StringBuilder deliberate = new StringBuilder();
    try (SparkSession spark = SparkSession.builder().master("local[2]").getOrCreate()) {
      for (long seed = first; seed < first + count; seed++) {
        Answers answers = new Answers(spark, SETTINGS.get(Math.floorMod(seed, SETTINGS.size())));
        for (Script.Difference difference :
            Script.read(fileOf(seed)).differences(answers, RandomScriptsTest::agree)) {
          boolean isKnown =
              departures.matcher(difference.sql()).find() && !isCrash(difference.actual());
          (isKnown ? deliberate : report)
              .append(fileOf(seed).getFileName())
              .append(' ')
              .append(difference)
              .append('\n');
        }
      }
    }
    Files.writeString(RECORDED.resolve("differences.txt"), report);
    Files.writeString(RECORDED.resolve("departures.txt"), deliberate);
    assertThat(report).isEmpty();
  }

  private static Path fileOf(long seed) {
    return RECORDED.resolve(seed + ".sql");
  }

  /** Asks Spark about the scripts that it has not answered in an earlier run. */
  private static void record(long first, int count) throws IOException, InterruptedException {
    List<String> files = new ArrayList<>();
    Files.createDirectories(RECORDED);
    for (long seed = first; seed < first + count; seed++) {
      if (!Files.exists(fileOf(seed)) || !Files.readString(fileOf(seed)).contains(" ==> ")) {
        files.add(Files.writeString(fileOf(seed), RandomScripts.of(seed)).toString());
      }
    }
    if (!files.isEmpty()) {
      files.addAll(
          0, List.of("src/test/record", System.getProperty("random.submit", "spark-submit")));
      Path log = RECORDED.resolve("spark.log");
      Process spark =
          new ProcessBuilder(files).redirectErrorStream(true).redirectOutput(log.toFile()).start();
      assertThat(spark.waitFor()).as("Spark's exit code; see %s", log).isZero();
    }
  }

  private static boolean agree(String expected, String actual) {
    return !isCrash(actual) && essence(expected).equals(essence(actual));
  }

  private static boolean isCrash(String answer) {
    return answer.contains("error (");
  }

  /** The type and the values in each mode. */
  private static List<String> essence(String answer) {
    String[] modes =
        ERROR.matcher(answer).replaceAll("error").replace(" not null", "").split(" ~~ ", 2);
    String legacy = modes[modes.length - 1];
    boolean hasType = modes.length == 1 || legacy.matches("error|[a-z][\\w<>(),: ]*: .*");
    return List.of(
        modes[0], hasType ? legacy : modes[0].substring(0, modes[0].indexOf(": ") + 2) + legacy);
  }
}
