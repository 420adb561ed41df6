package io.spindle.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.conf.Settings;
import io.spindle.container.FromContainer;
import io.spindle.container.ToContainer;
import io.spindle.driver.ClusterEvents;
import io.spindle.event.ExecutorFacts;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.rpc.Connection;
import io.spindle.rpc.Receiver;
import io.spindle.rpc.RpcClient;
import io.spindle.rpc.RpcCredentials;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ExecutorEndpointTest {
  private static final RpcCredentials CREDENTIALS = new RpcCredentials("app", new byte[] {1, 2, 3});
  private static final Duration TIMEOUT = Duration.ofMinutes(1);
  private static final Settings SETTINGS = new Settings(Map.of("spark.a", "b"));

  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
  private final BlockingQueue<Object> atExecutor = new LinkedBlockingQueue<>();
  private ExecutorEndpoint endpoint;

  @BeforeEach
  void listen() throws IOException {
    endpoint =
        new ExecutorEndpoint(
            new DriverAddress("127.0.0.1", "127.0.0.1"),
            CREDENTIALS,
            TIMEOUT,
            id -> events.add("disconnected " + id));
  }

  @AfterEach
  void stop() {
    endpoint.close();
  }

  @Test
  void anEarlyExecutorGetsTheSettingsOfTheContextThatComes() throws Exception {
    sayHello("1");

    endpoint.attach(new RecordingDriver(), SETTINGS);

    assertThat(atExecutor.take()).isEqualTo(new ToContainer.Welcome(SETTINGS.asMap()));
  }

  @Test
  void anExecutorWhoseContainerWasGivenBackIsTurnedAway() throws Exception {
    endpoint.exited("1", "revoked", false);
    endpoint.attach(new RecordingDriver(), SETTINGS);

    sayHello("1");

    assertThat(atExecutor.take()).isEqualTo("closed");
  }

  @Test
  void theDriverHearsOfALossWithItsReason() throws Exception {
    joinAndDisconnect();

    endpoint.exited("1", "out of memory", true);

    assertThat(events.take()).isEqualTo("lost 1: out of memory, true");
  }

  @Test
  void theDriverHearsOfALossEvenIfNoReasonComes() throws Exception {
    joinAndDisconnect();

    assertThat(events.take()).isEqualTo("lost 1: its connection ended, false");
  }

  @Test
  void aNoticeForAnExecutorThatIsStillStartingIsPassedOnOnceItIsReady() throws Exception {
    endpoint.draining("1");

    join();

    assertThat(events.take()).isEqualTo("draining 1");
  }

  private void joinAndDisconnect() throws Exception {
    join().close();
    assertThat(events.take()).isEqualTo("no more tasks for 1");
    assertThat(events.take()).isEqualTo("disconnected 1");
  }

  private Connection<FromContainer> join() throws Exception {
    endpoint.attach(new RecordingDriver(), SETTINGS);
    Connection<FromContainer> executor = sayHello("1");
    executor.send(
        new FromContainer.Ready(
            new ExecutorInfo(
                "1",
                "host",
                1,
                new BlockLocation("node", "host", 1, "d", false),
                ExecutorFacts.UNKNOWN)));
    assertThat(events.take()).isEqualTo("added 1");
    return executor;
  }

  private Connection<FromContainer> sayHello(String id) throws IOException {
    Receiver<ToContainer> receiver =
        new Receiver<>() {
          @Override
          public void onMessage(ToContainer message) {
            atExecutor.add(message);
          }

          @Override
          public void onClosed(Throwable cause) {
            atExecutor.add("closed");
          }
        };
    Connection<FromContainer> connection =
        RpcClient.connect(
            endpoint.host(),
            endpoint.port(),
            CREDENTIALS,
            false,
            ToContainer.class,
            FromContainer.class,
            receiver,
            TIMEOUT);
    connection.send(new FromContainer.Hello(id));
    return connection;
  }

  private final class RecordingDriver implements ClusterEvents {
    @Override
    public void executorAdded(ExecutorInfo executor, Consumer<ToExecutor> link) {
      events.add("added " + executor.id());
    }

    @Override
    public void received(String executorId, ToDriver message) {
      events.add("received " + message);
    }

    @Override
    public void executorLost(String executorId, String reason, boolean causedByApplication) {
      events.add("lost " + executorId + ": " + reason + ", " + causedByApplication);
    }

    @Override
    public void executorDraining(String executorId) {
      events.add("draining " + executorId);
    }

    @Override
    public void executorDisconnected(String executorId) {
      events.add("no more tasks for " + executorId);
    }

    @Override
    public void nodeLost(String node, String reason) {
      events.add("lost " + node);
    }

    @Override
    public void failed(String reason) {
      events.add("failed");
    }
  }
}
