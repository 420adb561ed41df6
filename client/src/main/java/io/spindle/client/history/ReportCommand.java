package io.spindle.client.history;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.monitor.history.LogDirectory;
import io.spindle.monitor.web.Page;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the name of the file that it writes. */
@Command(description = "Writes an application's pages as one HTML file that needs no server.")
public final class ReportCommand implements Callable<Integer> {
  @Mixin private LogOptions logs = new LogOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Default: APPLICATION_ID.html.")
  private @Nullable Path output;

  @Parameters(index = "0", paramLabel = "APPLICATION_ID")
  private String id = "";

  @Override
  public Integer call() {
    try (LogDirectory directory = logs.open()) {
      // Logs are listed newest first, so this is the last attempt.
      LogDirectory.Entry log =
          directory.list().stream()
              .filter(entry -> entry.name().equals(id) || entry.name().startsWith(id + "_attempt"))
              .findFirst()
              .orElseThrow(
                  () ->
                      new IOException(
                          "%s has no event log of %s. Give --dir if it set spark.eventLog.dir; a local application writes one only with spark.eventLog.enabled."
                              .formatted(directory.root(), id)));
      String page = Page.reportOn(directory.read(log, true));
      Path file = output != null ? output : Path.of(id + ".html");
      // As private as the log, until its owner passes it on.
      Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), ".report", ".html");
      System.out.println(
          Files.move(Files.writeString(draft, page), file, StandardCopyOption.ATOMIC_MOVE));
      return 0;
    } catch (NoSuchFileException | AccessDeniedException e) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "Cannot write in %s. Choose another place with --output."
              .formatted(Path.of(e.getFile()).getParent()),
          e);
    } catch (IOException e) {
      throw LogOptions.failed(e);
    }
  }
}
