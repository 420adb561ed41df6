package io.spindle.client.mini;

import io.spindle.client.submit.Launcher;
import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.yarn.launch.YarnConfigurations;
import io.spindle.yarn.launch.YarnSettings;
import io.spindle.yarn.program.Outcome;
import io.spindle.yarn.submit.SubmittedApplication;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Shows the whole path of a job, on a cluster that lasts only as long. */
@Command(description = "Counts the words of a file in cluster mode, on a mini cluster of its own.")
public final class DemoCommand implements Callable<Integer> {
  private static final int TOP_WORDS = 10;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A text file (default: the licence).")
  private @Nullable Path file;

  @Override
  public Integer call() throws IOException {
    Path text = file == null ? Checkout.file("LICENSE") : file;
    if (!Files.isRegularFile(text) || !Files.isReadable(text)) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT, text + " is not a file that can be read. Check the path.");
    }
    System.err.println("Starting HDFS and YARN...");
    try (MiniClusterProcess cluster = new MiniClusterProcess(new ClusterOptions())) {
      Settings settings =
          new Settings(
              Map.of(
                  ApplicationSettings.MASTER.key(), "yarn",
                  YarnSettings.DEPLOY_MODE.key(), "cluster",
                  YarnConfigurations.DIRECTORIES.key(), cluster.awaitConfiguration().toString()));
      try (FileSystem hdfs = FileSystem.newInstance(YarnConfigurations.load(settings))) {
        return countWords(text, settings, hdfs);
      }
    }
  }

  private static int countWords(Path text, Settings settings, FileSystem hdfs) throws IOException {
    // The name's ending picks the codec. The rest of it could read as a glob or a hidden file.
    var input =
        new org.apache.hadoop.fs.Path(
            "/demo/input-" + text.getFileName().toString().replaceAll("[^\\w.]", "_"));
    var output = new org.apache.hadoop.fs.Path("/demo/counts");
    try (OutputStream out = hdfs.create(input)) {
      Files.copy(text, out);
    }
    Launcher launcher =
        new Launcher(
            settings,
            Checkout.examplesJar().toUri().toString(),
            "io.spindle.examples.WordCount",
            List.of(input.toString(), output.toString()));
    Map<ContainerId, ContainerReport> containers = new TreeMap<>();
    Outcome outcome;
    try (SubmittedApplication application = launcher.submit()) {
      do {
        application
            .containers()
            .forEach(container -> containers.put(container.getContainerId(), container));
        outcome = application.follow(after(Duration.ofMillis(100))).orElse(null);
      } while (outcome == null);
    }
    printContainers(containers.values());
    if (outcome.succeeded()) {
      printTopWords(hdfs, output);
    }
    return Launcher.report(outcome);
  }

  private static BooleanSupplier after(Duration time) {
    long start = System.nanoTime();
    return () -> System.nanoTime() - start > time.toNanos();
  }

  private static void printContainers(Collection<ContainerReport> containers) {
    System.out.println("Containers:");
    for (ContainerReport container : containers) {
      System.out.printf(
          "  %s  %-8s  %d MiB  on %s%n",
          container.getContainerId(),
          container.getPriority().getPriority() == 0 ? "driver" : "executor",
          container.getAllocatedResource().getMemorySize(),
          container.getAssignedNode());
    }
  }

  /** The job has sorted its output by count. */
  private static void printTopWords(FileSystem hdfs, org.apache.hadoop.fs.Path output)
      throws IOException {
    List<String> top = new ArrayList<>();
    for (FileStatus part : hdfs.globStatus(output.suffix("/part-*"))) {
      try (var lines =
          new BufferedReader(
              new InputStreamReader(hdfs.open(part.getPath()), StandardCharsets.UTF_8))) {
        lines.lines().limit(TOP_WORDS - top.size()).forEach(top::add);
      }
    }
    System.out.println("Top words:");
    top.forEach(line -> System.out.println("  " + line));
  }
}
