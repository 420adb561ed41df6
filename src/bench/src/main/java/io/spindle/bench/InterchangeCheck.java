package io.spindle.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Has Spindle and Spark each write every format, and each read what both wrote. All four must
 * agree.
 */
public final class InterchangeCheck {
  private InterchangeCheck() {}

  /** The arguments are the checkout and an empty directory. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path checkout = Path.of(args[0]);
    Engine spindle = new Engine.Spindle(checkout);
    Engine spark = new Engine.Spark("Spark", checkout, "spark");
    Map<String, Map<String, String>> digests = new LinkedHashMap<>();
    run(spindle, digests, args[1], "write:Spindle");
    run(spark, digests, args[1], "write:Spark", "read:Spindle", "read:Spark");
    run(spindle, digests, args[1], "read:Spindle", "read:Spark");
    int cases = digests.size();
    digests.values().removeIf(four -> four.size() == 4 && Set.copyOf(four.values()).size() == 1);
    digests.forEach(
        (name, four) ->
            four.forEach((who, digest) -> System.out.println(name + "\t" + who + "\t" + digest)));
    System.out.println((cases - digests.size()) + " of " + cases + " cases agree.");
    System.exit(cases > 0 && digests.isEmpty() ? 0 : 1);
  }

  private static void run(
      Engine engine, Map<String, Map<String, String>> digests, String... arguments)
      throws IOException, InterruptedException {
    Process process =
        engine
            .submit(
                new Job(List.of(), "com.example.bench.Interchange", List.of(arguments)),
                Placement.local(2, 1024))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> lines =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    if (process.waitFor() != 0) {
      throw new IOException(engine.name() + " failed at " + List.of(arguments));
    }
    lines.stream()
        .map(line -> line.split("\t", -1))
        .filter(parts -> parts.length == 3)
        .forEach(
            parts ->
                digests
                    .computeIfAbsent(parts[1], unused -> new TreeMap<>())
                    .put(engine.name() + " " + parts[0], parts[2]));
  }
}
