package io.spindle.client.history;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.monitor.history.History;
import io.spindle.monitor.history.LogDirectory;
import io.spindle.monitor.web.Gate;
import io.spindle.monitor.web.OwnerGate;
import io.spindle.monitor.web.WebServer;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves on loopback, to its own user alone, since the logs are private. */
@Command(description = "Serves the pages of your past applications, until it is interrupted.")
public final class HistoryCommand implements Callable<Integer> {
  @Mixin private LogOptions logs = new LogOptions();

  @Option(names = "--port", description = "The first port to try; 0 for any. Default: 18080.")
  private int port = 18_080;

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > 65_535) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT, "--port must be from 0 to 65535, not " + port + ".");
    }
    Gate gate = OwnerGate.forThisSystem();
    try (LogDirectory directory = logs.open();
        WebServer server = new WebServer("127.0.0.1", port, 16, gate, new History(directory))) {
      System.err.printf("%d applications in %s%n", directory.list().size(), directory.root());
      System.out.println("http://localhost:" + server.port() + gate.query());
      Thread.currentThread().join();
      return 0;
    } catch (IOException e) {
      throw LogOptions.failed(e);
    }
  }
}
