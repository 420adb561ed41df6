package io.spindle.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.hadoop.yarn.api.records.ApplicationId;

/** A started command, in a working directory of its own that also keeps its output. */
public final class Run implements AutoCloseable {
  private static final Pattern APPLICATION = Pattern.compile("application_[0-9]+_[0-9]+");

  private final Process process;
  private final Path out;
  private final Path err;

  Run(ProcessBuilder builder, Path directory) throws IOException {
    out = directory.resolve("stdout");
    err = directory.resolve("stderr");
    process =
        builder
            .directory(directory.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
  }

  public ProcessHandle process() {
    return process.toHandle();
  }

  public Path directory() {
    return out.getParent();
  }

  public OutputStream input() {
    return process.getOutputStream();
  }

  public String out() throws IOException {
    return Files.readString(out);
  }

  public String err() throws IOException {
    return Files.readString(err);
  }

  /** Waits for something that should happen while the command runs. */
  public void await(String what, Callable<Boolean> condition) throws Exception {
    Await.until(what, () -> !process.isAlive() || condition.call());
    assertThat(condition.call()).as("%s, but the command ended:%n%s", what, err()).isTrue();
  }

  public ApplicationId applicationId() throws Exception {
    await("an application is submitted", () -> APPLICATION.matcher(err()).find());
    return ApplicationId.fromString(
        APPLICATION.matcher(err()).results().findFirst().orElseThrow().group());
  }

  public Run awaitExit() throws Exception {
    boolean exited = process.waitFor(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS);
    assertThat(exited).as("the command has exited:%n%s", err()).isTrue();
    return this;
  }

  public Run exitsWith(int status) throws Exception {
    awaitExit();
    assertThat(process.exitValue()).as("exit status, after:%n%s", err()).isEqualTo(status);
    return this;
  }

  public Run succeeds() throws Exception {
    return exitsWith(0);
  }

  /** Stops the command, as Ctrl-C would, if it still runs. */
  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
