package io.spindle.yarn.master;

import io.netty.util.concurrent.DefaultThreadFactory;
import io.spindle.container.ExecutorArguments;
import io.spindle.container.ExecutorMain;
import io.spindle.rpc.RpcCredentials;
import io.spindle.shuffle.protocol.ServiceContract;
import io.spindle.yarn.allocator.ExecutorSpec;
import io.spindle.yarn.launch.ApplicationPlan;
import io.spindle.yarn.launch.LaunchContexts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.client.api.NMClient;
import org.apache.hadoop.yarn.exceptions.InvalidAuxServiceException;
import org.apache.hadoop.yarn.exceptions.YarnException;

/**
 * Starts executors in their containers. A dead node can block a start for minutes, hence the pool.
 */
final class ExecutorLauncher {
  private static final int THREADS = 25;

  private final ApplicationPlan plan;
  private final LaunchContexts contexts;
  private final RpcCredentials credentials;
  private final NMClient nodes = NMClient.createNMClient();
  private final Set<NodeId> withoutService = ConcurrentHashMap.newKeySet();
  private final ExecutorService pool =
      Executors.newFixedThreadPool(THREADS, new DefaultThreadFactory("spindle-launcher", true));

  ExecutorLauncher(
      ApplicationPlan plan,
      LaunchContexts contexts,
      RpcCredentials credentials,
      Configuration conf) {
    this.plan = plan;
    this.contexts = contexts;
    this.credentials = credentials;
    nodes.init(conf);
    nodes.start();
  }

  void launch(
      Container container, String executorId, ExecutorSpec spec, Consumer<Exception> onFailure) {
    pool.execute(
        () -> {
          try {
            startPreferringService(container, executorId, spec);
          } catch (IOException | YarnException | RuntimeException e) {
            onFailure.accept(e);
          }
        });
  }

  /**
   * The only way to learn that a node lacks the service is to be refused. The container survives.
   */
  private void startPreferringService(Container container, String executorId, ExecutorSpec spec)
      throws IOException, YarnException {
    if (spec.shuffleService() && !withoutService.contains(container.getNodeId())) {
      try {
        start(container, executorId, spec, true);
        return;
      } catch (InvalidAuxServiceException e) {
        withoutService.add(container.getNodeId());
      }
    }
    start(container, executorId, spec, false);
  }

  private void start(Container container, String executorId, ExecutorSpec spec, boolean service)
      throws IOException, YarnException {
    ExecutorArguments arguments =
        new ExecutorArguments(
            credentials.applicationId(),
            executorId,
            spec.jvm().size().cores(),
            spec.driverHost(),
            spec.driverPort(),
            Duration.ofMillis(spec.timeoutMillis()),
            service,
            spec.tls(),
            Stream.concat(spec.extraClassPath().stream(), plan.classPath().stream()).toList());
    Map<String, ByteBuffer> serviceData =
        service
            ? Map.of(ServiceContract.NAME, ServiceContract.serviceData(credentials.secret()))
            : Map.of();
    nodes.startContainer(
        container,
        contexts.create(
            spec.jvm(),
            ExecutorMain.class.getName(),
            arguments.toWords(),
            serviceData,
            UserGroupInformation.getLoginUser().getCredentials()));
  }
}
