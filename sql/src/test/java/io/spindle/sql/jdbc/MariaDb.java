package io.spindle.sql.jdbc;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** A MariaDB server of this machine's, on loopback, with one latin1 database. */
final class MariaDb implements AutoCloseable {
  private final Path home;
  private final int port;
  private final Process server;

  MariaDb(Path home) throws IOException, InterruptedException {
    this.home = home;
    try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    if (start("mariadb-install-db", "--auth-root-authentication-method=normal", "--skip-test-db")
            .waitFor()
        != 0) {
      throw new IOException(Files.readString(home.resolve("log")));
    }
    // Debian keeps the server off most users' path.
    server =
        start(
            new File("/usr/sbin/mariadbd").exists() ? "/usr/sbin/mariadbd" : "mariadbd",
            "--user=" + System.getProperty("user.name"),
            "--bind-address=127.0.0.1",
            "--port=" + port,
            "--socket=socket");
    for (int tries = 0; ; tries++) {
      try (Connection connection =
              DriverManager.getConnection("jdbc:mariadb://127.0.0.1:" + port + "/?user=root");
          Statement statement = connection.createStatement()) {
        statement.execute("CREATE DATABASE shop CHARACTER SET latin1");
        return;
      } catch (SQLException notYet) {
        if (server.waitFor(1, SECONDS) || tries == 120) {
          close();
          throw new IOException(Files.readString(home.resolve("log")), notYet);
        }
      }
    }
  }

  private Process start(String program, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                program,
                "--no-defaults",
                "--datadir=" + home.resolve("data"),
                "--innodb-log-file-size=8M",
                "--innodb-flush-log-at-trx-commit=0",
                "--debug-no-sync"));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(home.resolve("log").toFile())
        .start();
  }

  /**
   * @param scheme {@code mysql} or {@code mariadb}, which picks the driver
   */
  String url(String scheme, String user) {
    return "jdbc:%s://127.0.0.1:%d/shop?user=%s&allowMultiQueries=true"
        .formatted(scheme, port, user);
  }

  @Override
  public void close() {
    server.destroyForcibly().onExit().join();
  }
}
