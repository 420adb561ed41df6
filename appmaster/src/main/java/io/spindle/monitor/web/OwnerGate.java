package io.spindle.monitor.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** For a server on loopback: admits this process's own user. */
public final class OwnerGate implements Gate {
  /** Any other name is a web site that has pointed its own name at this machine. */
  private static final Pattern OWN_NAME =
      Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1\\])(:\\d+)?");

  private static final List<Path> SOCKET_TABLES =
      List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"));

  private OwnerGate() {}

  /** Where the system does not tell whose a socket is, a token has to. */
  public static Gate forThisSystem() {
    return Files.isReadable(SOCKET_TABLES.get(0)) ? new OwnerGate() : new TokenGate();
  }

  @Override
  public Optional<Reply> refusal(HttpExchange request) throws IOException {
    if (!OWN_NAME
        .matcher(Objects.requireNonNullElse(request.getRequestHeaders().getFirst("Host"), ""))
        .matches()) {
      return Optional.of(
          Reply.text(403, "Open these pages as localhost, through an SSH tunnel if need be."));
    }
    return isOwners(request.getRemoteAddress().getPort(), request.getLocalAddress().getPort())
        ? Optional.empty()
        : Optional.of(
            Reply.text(403, "These pages are only for " + System.getProperty("user.name") + "."));
  }

  private static boolean isOwners(int clientPort, int serverPort) throws IOException {
    Set<String> users = new HashSet<>();
    for (Path table : SOCKET_TABLES) {
      for (String line : Files.isReadable(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] fields = line.strip().split(" +", -1);
        boolean established = fields[3].equals("01");
        if (established
            && fields[1].endsWith(":%04X".formatted(clientPort))
            && fields[2].endsWith(":%04X".formatted(serverPort))) {
          users.add(fields[7]);
        }
      }
    }
    return users.equals(
        Set.of(String.valueOf(Files.getAttribute(Path.of("/proc/self"), "unix:uid"))));
  }
}
