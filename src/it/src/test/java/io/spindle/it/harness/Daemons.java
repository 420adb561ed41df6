package io.spindle.it.harness;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.yarn.api.records.DecommissionType;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.client.ClientRMProxy;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.api.ResourceManagerAdministrationProtocol;
import org.apache.hadoop.yarn.server.api.protocolrecords.RefreshNodesRequest;

/**
 * A YARN whose daemons are separate processes with recovery on, so that each can be killed. Its two
 * nodes have 4 GiB, two disks, a loopback address and a rack each. The queue "urgent" preempts
 * "default". HDFS is the shared cluster's.
 */
public final class Daemons implements AutoCloseable {
  public static final List<String> HOSTS = List.of("127.0.0.2", "127.0.0.3");

  private static final String MANAGER = "127.0.0.1";
  private static final String SERVER = "org.apache.hadoop.yarn.server.";

  private final Path directory;
  private final Map<String, Run> running = new HashMap<>();
  private final Configuration conf = new YarnConfiguration();
  private final YarnClient yarn = YarnClient.createYarnClient();

  public Daemons(Path directory) throws Exception {
    this.directory = directory;
    Configuration common = new Configuration(false);
    common.set("fs.defaultFS", Cluster.shared().hdfs().getUri().toString());
    common.set("dfs.replication", "1");
    common.set("yarn.resourcemanager.connect.retry-interval.ms", "200");
    common.set("ipc.client.connect.retry.interval", "200");
    for (String server : List.of("", "scheduler.", "resource-tracker.", "admin.", "webapp.")) {
      common.set("yarn.resourcemanager." + server + "address", freeAddress(MANAGER));
    }
    write(common, "client");
    Files.writeString(directory.resolve("racks"), "127.0.0.2 /left\n127.0.0.3 /right\n");
    Files.writeString(directory.resolve("excluded"), "");

    write(withResource(common, "resource-manager.properties", directory), MANAGER);
    for (String host : HOSTS) {
      Configuration node = withResource(common, "node-manager.properties", directory.resolve(host));
      for (String server : List.of("", "localizer.", "webapp.")) {
        node.set("yarn.nodemanager." + server + "address", freeAddress(host));
      }
      node.set("yarn.nodemanager.hostname", host);
      write(node, host);
    }
    conf.addResource(directory.resolve("client/yarn-site.xml").toUri().toURL());
    yarn.init(conf);
    yarn.start();
    launch(MANAGER, "resourcemanager.ResourceManager");
    for (String host : HOSTS) {
      launch(host, "nodemanager.NodeManager");
    }
    awaitNodes();
  }

  private static Configuration withResource(Configuration common, String name, Path home)
      throws IOException {
    Properties properties = new Properties();
    try (InputStream in = Daemons.class.getResourceAsStream(name)) {
      properties.load(in);
    }
    Configuration conf = new Configuration(common);
    properties.stringPropertyNames().forEach(key -> conf.set(key, properties.getProperty(key)));
    conf.set("home", home.toString());
    conf.set("checkout", Spindle.CHECKOUT.toString());
    return conf;
  }

  private static String freeAddress(String host) throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getByName(host))) {
      return host + ":" + socket.getLocalPort();
    }
  }

  /** Each file gets every key, so that it does not matter which of them a class reads. */
  private void write(Configuration site, String owner) throws IOException {
    Path home = Files.createDirectories(directory.resolve(owner));
    for (String file : List.of("core-site.xml", "yarn-site.xml", "capacity-scheduler.xml")) {
      try (OutputStream out = Files.newOutputStream(home.resolve(file))) {
        site.writeXml(out);
      }
    }
  }

  private void launch(String host, String mainClass) throws IOException {
    Path target = Spindle.CHECKOUT.resolve("src/minicluster/target");
    Path home = directory.resolve(host);
    String classPath =
        String.join(
            ":",
            home.toString(),
            target.resolve("spindle-minicluster.jar").toString(),
            Files.readString(target.resolve("classpath.txt")).strip());
    running.put(
        host,
        Spindle.java("-Xmx400m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
            .with("-Djava.io.tmpdir=" + home, "--add-opens=java.base/java.lang=ALL-UNNAMED")
            .with("io.spindle.minicluster.Daemon", SERVER + mainClass)
            .env("CLASSPATH", classPath)
            .start());
  }

  private void awaitNodes() throws Exception {
    for (String host : HOSTS) {
      running
          .get(host)
          .await(
              host + " has reported",
              () ->
                  yarn.getNodeReports(NodeState.RUNNING).stream()
                      .anyMatch(node -> node.getNodeId().getHost().equals(host)));
    }
  }

  public Spindle submit() {
    return Spindle.submit("--master", "yarn").env("HADOOP_CONF_DIR", directory.resolve("client"));
  }

  public YarnClient yarn() {
    return yarn;
  }

  public void restartResourceManager() throws Exception {
    kill(MANAGER);
    launch(MANAGER, "resourcemanager.ResourceManager");
    awaitNodes();
  }

  /** Kills a daemon and leaves its containers running. */
  public void kill(String host) {
    ProcessHandle daemon = running.remove(host).process();
    daemon.destroyForcibly();
    daemon.onExit().join();
  }

  /** Returns once the NodeManager has recovered and registered. */
  public void startNode(String host) throws Exception {
    launch(host, "nodemanager.NodeManager");
    Run node = running.get(host);
    Path log = node.directory().resolve("daemons.log");
    node.await(
        "it has registered",
        () ->
            Files.exists(log) && Files.readString(log).contains("Registered with ResourceManager"));
  }

  /** As if the machine had lost power. */
  public void crashNode(String host) throws IOException {
    kill(host);
    killContainers(host);
  }

  /** Where the shuffle service of a node keeps what it needs after a restart. */
  public Path serviceState(String host) {
    return directory.resolve(host).resolve("recovery/nm-aux-services/spindle_shuffle");
  }

  public void decommission(String host, DecommissionType how) throws Exception {
    Files.writeString(directory.resolve("excluded"), host + "\n");
    ClientRMProxy.createRMProxy(conf, ResourceManagerAdministrationProtocol.class)
        .refreshNodes(RefreshNodesRequest.newInstance(how));
  }

  /** After a restart they are no children of the NodeManager, so its record of them is used. */
  private void killContainers(String host) throws IOException {
    for (String disk : List.of("disk0", "disk1")) {
      List<Path> records;
      try (Stream<Path> files =
          Files.walk(directory.resolve(host).resolve(disk).resolve("nmPrivate"))) {
        records = files.filter(file -> file.toString().endsWith(".pid")).toList();
      }
      for (Path record : records) {
        String container = record.getParent().getFileName().toString();
        ProcessHandle.of(Long.parseLong(Files.readString(record).strip()))
            .filter(process -> Processes.isIn(process, container))
            .ifPresent(ProcessHandle::destroyForcibly);
      }
    }
  }

  @Override
  public void close() throws IOException {
    yarn.stop();
    List.copyOf(running.keySet()).forEach(this::kill);
    for (String host : HOSTS) {
      killContainers(host);
    }
    FileUtil.fullyDelete(directory.toFile());
  }
}
