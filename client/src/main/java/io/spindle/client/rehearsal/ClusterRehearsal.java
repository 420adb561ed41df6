package io.spindle.client.rehearsal;

import io.spindle.container.ApplicationSecret;
import io.spindle.container.FromContainer;
import io.spindle.container.ToContainer;
import io.spindle.rpc.Receiver;
import io.spindle.rpc.RpcClient;
import io.spindle.rpc.RpcCredentials;
import io.spindle.rpc.RpcServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.client.api.AMRMClient;
import org.apache.hadoop.yarn.client.api.NMClient;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.jspecify.annotations.Nullable;

/** As much of a life on YARN as can be lived without a cluster. */
final class ClusterRehearsal {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** Classes that only a real cluster's answers would load. */
  private static final Pattern UNREHEARSED =
      Pattern.compile(
          "(io/spindle/(yarn|cluster|container|shuffle/(client|protocol))/.*"
              + "|org/apache/hadoop/yarn/api/(protocol)?records/impl/pb/[^/]*"
              + "|org/apache/hadoop/hdfs/(DFS|DataStreamer|client/impl/|protocol/datatransfer/).*"
              + "|org/apache/hadoop/security/Sasl.*)\\.class");

  private ClusterRehearsal() {}

  static void run() throws IOException {
    exchangeMessages();
    try (ServerSocket nobody = new ServerSocket(0, 8, InetAddress.getLoopbackAddress())) {
      new Thread(() -> hangUpOnCallers(nobody)).start();
      callHadoop(nobody.getInetAddress().getHostName() + ":" + nobody.getLocalPort());
    }
    loadTheRest();
  }

  private static void exchangeMessages() throws IOException {
    RpcCredentials credentials =
        new RpcCredentials("rehearsal", ApplicationSecret.generateInto(new Credentials()));
    String host = InetAddress.getLoopbackAddress().getHostAddress();
    Listener<FromContainer> driver = new Listener<>();
    try (RpcServer server =
        RpcServer.start(
            host,
            credentials,
            FromContainer.class,
            ToContainer.class,
            unused -> driver,
            PATIENCE)) {
      RpcClient.connect(
              host,
              server.port(),
              credentials,
              false,
              ToContainer.class,
              FromContainer.class,
              new Listener<>(),
              PATIENCE)
          .send(new FromContainer.Hello("1"));
      driver.heard.join();
    }
  }

  private static final class Listener<T> implements Receiver<T> {
    final CompletableFuture<Void> heard = new CompletableFuture<>();

    @Override
    public void onMessage(T message) {
      heard.complete(null);
    }

    @Override
    public void onClosed(@Nullable Throwable cause) {
      heard.complete(null);
    }
  }

  private static void hangUpOnCallers(ServerSocket socket) {
    while (!socket.isClosed()) {
      failing(
          () -> {
            socket.accept().close();
            return socket;
          });
    }
  }

  private static void callHadoop(String address) throws IOException {
    YarnConfiguration conf = new YarnConfiguration();
    conf.set(YarnConfiguration.RM_ADDRESS, address);
    conf.set(YarnConfiguration.RM_SCHEDULER_ADDRESS, address);
    conf.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, 0);
    conf.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 1);
    try (FileSystem hdfs = FileSystem.newInstance(URI.create("hdfs://" + address), conf);
        YarnClient client = YarnClient.createYarnClient();
        AMRMClient<?> master = AMRMClient.createAMRMClient();
        NMClient nodes = NMClient.createNMClient()) {
      for (Service service : List.of(client, master, nodes)) {
        service.init(conf);
        service.start();
      }
      failing(() -> hdfs.create(new org.apache.hadoop.fs.Path("/rehearsal")));
      failing(client::createApplication);
      failing(() -> master.registerApplicationMaster("localhost", -1, ""));
    }
  }

  private static void loadTheRest() throws IOException {
    for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
      try (JarFile jar = new JarFile(entry)) {
        jar.stream()
            .map(file -> UNREHEARSED.matcher(file.getName()))
            .filter(Matcher::matches)
            .map(name -> name.group(1).replace('/', '.'))
            .forEach(
                name ->
                    failing(
                        () -> Class.forName(name, false, ClusterRehearsal.class.getClassLoader())));
      }
    }
  }

  private static void failing(Callable<?> step) {
    try {
      step.call();
    } catch (Exception | LinkageError expected) {
      // The classes were loaded all the same.
    }
  }
}
