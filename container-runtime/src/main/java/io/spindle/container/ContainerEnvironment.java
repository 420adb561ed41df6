package io.spindle.container;

import static java.util.Objects.requireNonNull;

import io.spindle.shuffle.protocol.ServiceContract;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** What a NodeManager tells the processes that it starts. */
public final class ContainerEnvironment {
  private ContainerEnvironment() {}

  public static String host() {
    return variable("NM_HOST");
  }

  /** The NodeManager's host and port, as YARN writes a node's id. */
  static String node() {
    return host() + ":" + variable("NM_PORT");
  }

  /** The NodeManager's page of this container's logs, without its scheme. */
  static String logs() {
    return "//%s:%s/node/containerlogs/%s/%s"
        .formatted(host(), variable("NM_HTTP_PORT"), variable("CONTAINER_ID"), variable("USER"));
  }

  /** The application's directory on each disk. These outlive the container. */
  static List<Path> localDirectories() {
    return Arrays.stream(variable("LOCAL_DIRS").split(",")).map(Path::of).toList();
  }

  /** Where YARN has put the application's files. */
  public static Path workingDirectory() {
    return Path.of("").toAbsolutePath();
  }

  static int shuffleServicePort() {
    String metadata = variable("NM_AUX_SERVICE_" + ServiceContract.NAME);
    return ServiceContract.port(ByteBuffer.wrap(Base64.getMimeDecoder().decode(metadata)));
  }

  public static String variable(String name) {
    return requireNonNull(System.getenv(name), () -> name + " is not set: not a YARN container");
  }
}
