package io.spindle.it.harness;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ContainerReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** A running {@code spindle mini-cluster}, which ends with this JVM at the latest. */
public final class Cluster implements AutoCloseable {
  private static Cluster shared;

  private final Run process;
  private final String confDirectory;
  private final FileSystem hdfs;
  private final YarnClient yarn = YarnClient.createYarnClient();

  public Cluster(Object... options) throws Exception {
    process = Spindle.command("mini-cluster", "--until-eof").with(options).start();
    process.await("the cluster is up", () -> process.out().endsWith("\n"));
    confDirectory = process.out().strip().substring("HADOOP_CONF_DIR=".length());
    Configuration conf = new YarnConfiguration();
    for (String file : List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml")) {
      conf.addResource(new Path(confDirectory, file));
    }
    hdfs = FileSystem.newInstance(conf);
    yarn.init(conf);
    yarn.start();
  }

  /** Two nodes of 4 GiB with the shuffle service and the memory check, for all tests to share. */
  public static synchronized Cluster shared() throws Exception {
    if (shared == null) {
      shared = new Cluster("--nodes", 2, "--node-memory", "4g", "--check-memory");
    }
    return shared;
  }

  public String confDirectory() {
    return confDirectory;
  }

  public FileSystem hdfs() {
    return hdfs;
  }

  public YarnClient yarn() {
    return yarn;
  }

  /**
   * Takes "local", "client" or "cluster". There is one executor unless a later option says
   * otherwise. Even small map outputs are files, as those of real jobs would be.
   */
  public Spindle submit(String mode) {
    Spindle submit =
        Spindle.submit()
            .env("HADOOP_CONF_DIR", confDirectory)
            .conf("spindle.shuffle.inlineLimit", 0);
    return mode.equals("local")
        ? submit.with("--master", "local[2]")
        : submit.with("--master", "yarn", "--deploy-mode", mode, "--num-executors", 1);
  }

  /** A path on HDFS that nothing is at. */
  public Path newPath() {
    return new Path("/test/" + UUID.randomUUID());
  }

  public Path write(String text) throws IOException {
    Path file = newPath();
    try (OutputStream out = hdfs.create(file)) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    return file;
  }

  /** The lines of a job's output directory. */
  public List<String> read(Path output) throws IOException {
    List<String> lines = new ArrayList<>();
    for (FileStatus part : hdfs.globStatus(new Path(output, "part-*"))) {
      try (InputStream in = hdfs.open(part.getPath())) {
        lines.addAll(new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList());
      }
    }
    return lines;
  }

  /** The live containers, the ApplicationMaster's first. */
  public List<ContainerReport> containers(ApplicationId application) throws Exception {
    return yarn
        .getContainers(yarn.getApplicationReport(application).getCurrentApplicationAttemptId())
        .stream()
        .sorted(Comparator.comparing(ContainerReport::getContainerId))
        .toList();
  }

  /** Waits until the application has ended and its staged files are gone. */
  public FinalApplicationStatus awaitEnd(ApplicationId application) throws Exception {
    Set<YarnApplicationState> ended =
        Set.of(
            YarnApplicationState.FINISHED,
            YarnApplicationState.FAILED,
            YarnApplicationState.KILLED);
    Await.until(
        application + " has ended",
        () -> ended.contains(yarn.getApplicationReport(application).getYarnApplicationState()));
    Await.until(
        "its staged files are gone",
        () -> !hdfs.exists(new Path(".spindleStaging", application.toString())));
    return yarn.getApplicationReport(application).getFinalApplicationStatus();
  }

  /** Waits until no node has a process or a file of the application, other than its logs. */
  public void awaitNothingLeftOf(ApplicationId application) throws Exception {
    String id = application.toString();
    Await.until(
        "its processes are gone",
        () -> process.process().descendants().noneMatch(each -> Processes.isIn(each, id)));
    File root = new File(confDirectory).getParentFile();
    Await.until("its local files are gone", () -> !holds(root, "/appcache/" + id));
  }

  /** Unlike a walk of the tree, this does not mind files that vanish meanwhile. */
  private static boolean holds(File directory, String suffix) {
    File[] children = directory.listFiles(File::isDirectory);
    return directory.getPath().endsWith(suffix)
        || (children != null && Arrays.stream(children).anyMatch(child -> holds(child, suffix)));
  }

  @Override
  public void close() throws IOException {
    yarn.stop();
    hdfs.close();
    process.close();
  }
}
