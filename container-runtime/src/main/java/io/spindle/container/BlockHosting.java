package io.spindle.container;

import io.spindle.protocol.BlockLocation;
import io.spindle.shuffle.client.BlockClient;
import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.server.Applications;
import io.spindle.shuffle.server.BlockServer;
import java.io.IOException;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Settles who serves an executor's block files: the NodeManager's service, or the executor. */
final class BlockHosting {
  private static final Logger LOG = LoggerFactory.getLogger(BlockHosting.class);

  private BlockHosting() {}

  /** A server started here runs for as long as the process. */
  static BlockLocation arrange(ExecutorArguments arguments, byte[] secret, BlockClient client)
      throws IOException {
    String node = ContainerEnvironment.node();
    String host = ContainerEnvironment.host();
    // Attempts of the application share the local directories, but never an executor id.
    String directory = "executor-" + arguments.executorId();
    if (arguments.shuffleService()) {
      try {
        int port = ContainerEnvironment.shuffleServicePort();
        client.connect(host, port).join();
        return new BlockLocation(node, host, port, directory, true);
      } catch (CompletionException | IllegalArgumentException e) {
        LOG.warn(
            "Cannot use the shuffle service on {}. Map output will end with this executor.",
            node,
            e);
      }
    }
    BlockFiles files = new BlockFiles(ContainerEnvironment.localDirectories());
    BlockServer server =
        BlockServer.start(host, 0, Applications.only(arguments.applicationId(), secret, files));
    return new BlockLocation(node, host, server.port(), directory, false);
  }
}
