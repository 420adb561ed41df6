package io.spindle.sql.jdbc;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** A PostgreSQL server of this machine's, on loopback, with its data in a folder of its own. */
final class Postgres implements AutoCloseable {
  private final Path home;
  private final int port;

  Postgres(Path home) throws IOException {
    this.home = home;
    Files.setPosixFilePermissions(
        home, java.nio.file.attribute.PosixFilePermissions.fromString("rwxrwxrwx"));
    try (java.net.ServerSocket free =
        new java.net.ServerSocket(0, 0, java.net.InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    run(
        "initdb",
        "--no-sync",
        "--auth=trust",
        "--username=spindle",
        "--encoding=UTF8",
        "--locale=C");
    run(
        "pg_ctl",
        "start",
        "--wait",
        "-o",
        "-F -h 127.0.0.1 -p " + port + " -k '' -c wal_level=logical");
  }

  String url() {
    return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=spindle";
  }

  /** Debian keeps the server's programs off the path. */
  private static String find(String program) {
    File[] versions =
        Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
    return Arrays.stream(versions)
        .map(version -> new File(version, "bin/" + program))
        .filter(File::exists)
        .map(File::toString)
        .findAny()
        .orElse(program);
  }

  private void run(String program, String... arguments) throws IOException {
    // The server refuses to run as root.
    List<String> command =
        new ArrayList<>(
            System.getProperty("user.name").equals("root")
                ? List.of("setpriv", "--reuid=nobody", "--clear-groups", "--regid=65534")
                : List.of());
    Collections.addAll(command, find(program), "-D", home.resolve("data").toString());
    Collections.addAll(command, arguments);
    Path log = home.resolve(program + ".log");
    if (new ProcessBuilder(command)
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .onExit()
            .join()
            .exitValue()
        != 0) {
      throw new IOException(command + " failed: " + Files.readString(log));
    }
  }

  @Override
  public void close() throws IOException {
    run("pg_ctl", "stop", "--mode=immediate");
  }
}
