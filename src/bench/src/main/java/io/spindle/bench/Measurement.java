package io.spindle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one submission took.
 *
 * @param runs by workload, in order
 * @param peakBytes the sum of the peak resident sizes of the launcher and the containers
 */
record Measurement(Map<String, List<Run>> runs, double processSeconds, long peakBytes) {
  private static final Pattern RESULT = Pattern.compile("RESULT (\\S+) (\\d+) (.*)");
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s+(\\d+) kB");

  record Run(double seconds, String digest) {}

  static Measurement of(ProcessBuilder command, Placement placement, Path scratch)
      throws IOException, InterruptedException {
    Path output = scratch.resolve("output.txt");
    Path errors = scratch.resolve("errors.txt");
    Set<ProcessHandle> leftOver = placement.containers().collect(Collectors.toSet());
    Set<ProcessHandle> seen = new HashSet<>();
    Map<ProcessHandle, Long> peaks = new HashMap<>();
    long start = System.nanoTime();
    Process process =
        command.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
    while (!process.waitFor(200, TimeUnit.MILLISECONDS)) {
      Stream.concat(Stream.of(process.toHandle()), placement.containers())
          .filter(each -> !leftOver.contains(each))
          // A process that a daemon has only just spawned still shows the daemon's memory.
          .filter(each -> !seen.add(each))
          .forEach(each -> peaks.merge(each, peakOf(each), Math::max));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException("The job failed:\n" + Files.readString(errors));
    }
    Map<String, List<Run>> runs = new LinkedHashMap<>();
    RESULT
        .matcher(Files.readString(output))
        .results()
        .forEach(
            result ->
                runs.computeIfAbsent(result.group(1), name -> new ArrayList<>())
                    .add(new Run(Long.parseLong(result.group(2)) / 1e9, result.group(3))));
    return new Measurement(runs, seconds, peaks.values().stream().mapToLong(Long::longValue).sum());
  }

  private static long peakOf(ProcessHandle process) {
    try {
      Matcher peak =
          PEAK.matcher(Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status")));
      return peak.find() ? 1024 * Long.parseLong(peak.group(1)) : 0;
    } catch (IOException ended) {
      return 0;
    }
  }
}
