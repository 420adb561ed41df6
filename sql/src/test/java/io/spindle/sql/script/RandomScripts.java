package io.spindle.sql.script;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes scripts without answers from the grammars in {@code resources/random}. There a line {@code
 * [name]} is followed by its alternatives, and {@code $name} stands for any of them.
 */
final class RandomScripts {
  static final int EXPRESSIONS = 900;
  static final int QUERIES = 100;

  private static final int EXPRESSIONS_PER_TABLE = 30;
  private static final int QUERIES_PER_TABLE = 25;
  private static final Pattern SYMBOL = Pattern.compile("\\$([a-z]+(?:\\.value)?)");

  private static final List<String> SPEEDS_SPARK_UP =
      List.of(
          "adaptive.enabled = false",
          "legacy.storeAnalyzedPlanForView = true",
          "codegen.wholeStage = false",
          "codegen.factoryMode = NO_CODEGEN");

  private final Map<String, List<String>> rules = new TreeMap<>();
  private final Random random;
  private final StringBuilder script = new StringBuilder();

  private RandomScripts(long seed) throws IOException {
    random = new Random(seed);
    for (String file : List.of("values", "expressions", "queries")) {
      List<String> alternatives = new ArrayList<>();
      for (String line : Files.readAllLines(Path.of("src/test/resources/random", file + ".txt"))) {
        if (line.startsWith("[")) {
          alternatives = new ArrayList<>();
          rules.put(line.substring(1, line.length() - 1), alternatives);
        } else if (!line.isBlank() && !line.startsWith("#")) {
          alternatives.addAll(List.of(line.split(" ; ", -1)));
        }
      }
    }
  }

  static String of(long seed) throws IOException {
    return new RandomScripts(seed).write();
  }

  private String write() {
    SPEEDS_SPARK_UP.forEach(setting -> block("set spark.sql." + setting));
    block("set spark.sql.session.timeZone = " + pick("zone"));
    for (int i = 0; i < EXPRESSIONS; i += EXPRESSIONS_PER_TABLE) {
      valuesTable();
      block(
          "each FROM t\n"
              + repeat(
                  EXPRESSIONS_PER_TABLE,
                  "\n",
                  () -> expand("$expression", 1 + random.nextInt(5) / 2) + " AS x"));
    }
    for (int i = 0; i < QUERIES; i++) {
      if (i % QUERIES_PER_TABLE == 0) {
        List.of("t1", "t2", "t3").forEach(this::rowsTable);
      }
      block(expand("$query", 1 + random.nextInt(2)));
    }
    return script.toString();
  }

  /** Few rows, so that under ANSI some expressions get through all of them. */
  private void valuesTable() {
    List<String> types =
        rules.keySet().stream()
            .filter(name -> name.endsWith(".value"))
            .map(name -> name.replace(".value", ""))
            .toList();
    String rows =
        repeat(
            3,
            ", ",
            () ->
                types.stream()
                    .map(type -> pick(type + ".value") + ", " + pick(type + ".value"))
                    .collect(joining(", ", "(", ")")));
    String columns = types.stream().map(type -> type + "1, " + type + "2").collect(joining(", "));
    block("CREATE OR REPLACE TEMP VIEW t AS VALUES %s AS t(%s)".formatted(rows, columns));
  }

  private void rowsTable(String name) {
    block(
        "CREATE OR REPLACE TEMP VIEW %s AS VALUES %s AS t(a, b, s, m, d)"
            .formatted(name, repeat(3 + random.nextInt(8), ", ", () -> expand("$row", 0))));
  }

  private void block(String text) {
    script.append(text).append("\n\n");
  }

  private static String repeat(int count, String separator, Supplier<String> text) {
    return Stream.generate(text).limit(count).collect(joining(separator));
  }

  private String expand(String text, int depth) {
    return SYMBOL
        .matcher(text)
        .replaceAll(symbol -> Matcher.quoteReplacement(choose(symbol.group(1), depth)));
  }

  private String choose(String name, int depth) {
    boolean isType = rules.containsKey(name + ".value");
    if (!isType && !rules.containsKey(name + ".leaf") && !name.equals("mixed")) {
      return expand(pick(name), depth);
    } else if (depth > 0 || name.equals("mixed")) {
      return expand(
          pick(name), random.nextBoolean() ? depth - 1 : random.nextInt(Math.max(1, depth)));
    } else if (!isType) {
      return expand(pick(name + ".leaf"), 0);
    }
    return random.nextInt(5) == 0 ? pick(name + ".value") : name + (1 + random.nextInt(2));
  }

  private String pick(String name) {
    List<String> alternatives = rules.get(name);
    return alternatives.get(random.nextInt(alternatives.size()));
  }
}
