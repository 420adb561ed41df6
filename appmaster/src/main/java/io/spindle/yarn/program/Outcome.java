package io.spindle.yarn.program;

import io.spindle.conf.LogRedaction;
import io.spindle.error.SpindleException;
import io.spindle.linkage.UnsupportedCall;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How an application ended.
 *
 * @param status what the launcher exits with
 * @param explanation what the user is told; empty after success
 */
public record Outcome(int status, String explanation) {
  public static final Outcome SUCCESS = new Outcome(0, "");

  /** YARN keeps only the last 64 Ki characters of diagnostics. */
  private static final int MAX_EXPLANATION = 48_000;

  private static final Pattern EXITED =
      Pattern.compile("The program exited with status ([0-9]{1,3})\\.$");

  /** Hadoop's ways to say that an input is missing or that an output exists. */
  private static final Set<String> PATH_MISTAKES =
      Set.of(
          "org.apache.hadoop.mapred.InvalidInputException",
          "org.apache.hadoop.mapreduce.lib.input.InvalidInputException",
          "org.apache.hadoop.mapred.FileAlreadyExistsException");

  private static final Pattern NOT_THE_USERS =
      Pattern.compile(
          "(io\\.spindle\\.(?!examples)|org\\.apache\\.(spark|hadoop)\\.|java\\.|jdk\\.|picocli\\.).*");

  private static final Pattern FRAME = Pattern.compile("\\s+at (?:[\\w.@]*/+)?(.*)");
  private static final String CAUSE = "Caused by: ";

  public static Outcome failure(String text) {
    String explanation = LogRedaction.current().of(text);
    int half = MAX_EXPLANATION / 2;
    return new Outcome(
        1,
        explanation.length() <= MAX_EXPLANATION
            ? explanation
            : explanation.substring(0, half)
                + "\n[...]\n"
                + explanation.substring(explanation.length() - half));
  }

  /** A process has only the low byte of what it gives to System.exit. */
  public static Outcome ofExit(int argument) {
    int status = argument & 0xFF;
    return status == 0
        ? SUCCESS
        : new Outcome(status, "The program exited with status " + status + ".");
  }

  /** Reads back the explanation of a failure, which is all that YARN keeps of it. */
  public static Outcome ofDiagnostics(String diagnostics) {
    Matcher exited = EXITED.matcher(diagnostics.strip());
    return new Outcome(exited.find() ? Integer.parseInt(exited.group(1)) : 1, diagnostics.strip());
  }

  /** A message that is complete comes with the program's line that led to it, not a stack trace. */
  public static Outcome ofException(Throwable escaped) {
    Throwable thrown = UnsupportedCall.behind(escaped).map(Throwable.class::cast).orElse(escaped);
    if (thrown instanceof SpindleException || PATH_MISTAKES.contains(thrown.getClass().getName())) {
      return failure(
          "spindle: "
              + thrown.getMessage()
              + Arrays.stream(thrown.getStackTrace())
                  .filter(frame -> !NOT_THE_USERS.matcher(frame.getClassName()).matches())
                  .findFirst()
                  .map(frame -> "\n\tat " + frame)
                  .orElse(""));
    }
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    return failure("Exception in thread \"main\" " + withoutPlumbing(trace.toString()));
  }

  /**
   * Keeps of a stack trace the messages, the program's own frames, and the frame that threw if that
   * is not the engine's. A task's trace, which a job's failure has in its message and again as its
   * cause, is kept once.
   */
  private static String withoutPlumbing(String trace) {
    Set<String> kept = new LinkedHashSet<>();
    boolean thrower = false;
    for (String line : trace.lines().toList()) {
      Matcher frame = FRAME.matcher(line);
      boolean isFrame = frame.matches();
      if (isFrame
          ? !NOT_THE_USERS.matcher(frame.group(1)).matches()
              || (thrower && !line.contains("io.spindle.application."))
          : !line.matches("\\s*(\\.\\.\\. \\d+ more)?")
              && !(line.startsWith(CAUSE)
                  && kept.stream()
                      .anyMatch(earlier -> earlier.endsWith(line.substring(CAUSE.length()))))) {
        kept.add(line);
      }
      thrower = !isFrame;
    }
    return String.join("\n", kept);
  }

  public boolean succeeded() {
    return status == 0;
  }
}
