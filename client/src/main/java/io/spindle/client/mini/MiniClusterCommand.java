package io.spindle.client.mini;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Keeps a mini cluster up. Its one line of standard output is a shell assignment. */
@Command(
    description = "Runs HDFS and YARN on this machine until stopped, and prints HADOOP_CONF_DIR.",
    sortOptions = false)
public final class MiniClusterCommand implements Callable<Integer> {
  @Mixin private final ClusterOptions options = new ClusterOptions();

  @Option(names = "--until-eof", description = "Stop when standard input ends.")
  private boolean untilEndOfInput;

  @Override
  public Integer call() throws IOException {
    System.err.println("Starting HDFS and YARN...");
    try (MiniClusterProcess cluster = new MiniClusterProcess(options)) {
      Path configuration = cluster.awaitConfiguration();
      System.out.println("HADOOP_CONF_DIR=" + configuration);
      System.err.println(
          "The cluster is up, with its logs in "
              + configuration.getParent()
              + ". Ctrl-C stops it and deletes its data.");
      if (untilEndOfInput) {
        System.in.transferTo(OutputStream.nullOutputStream());
      } else {
        cluster.awaitEnd();
      }
      return 0;
    }
  }
}
