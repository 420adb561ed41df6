package io.spindle.rpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.spindle.shuffle.protocol.ClientHandshake;
import io.spindle.shuffle.protocol.Sockets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.crypto.AEADBadTagException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class RpcTest {
  private static final String LOOPBACK = "127.0.0.1";
  private static final RpcCredentials CREDENTIALS =
      new RpcCredentials("app", "secret".getBytes(UTF_8));
  private static final Duration PATIENT = Duration.ofMinutes(10);

  sealed interface Message {}

  record Count(int sender, int number) implements Message {}

  record Bulk(List<byte[]> chunks) implements Message {}

  /** Records what one end hears, after {@code hook} has seen it. */
  private static final class End implements Receiver<Message> {
    final BlockingQueue<Message> messages = new LinkedBlockingQueue<>();
    final BlockingQueue<Optional<Throwable>> closings = new LinkedBlockingQueue<>();
    final CompletableFuture<Connection<Message>> connection = new CompletableFuture<>();
    volatile Runnable hook = () -> {};

    @Override
    public void onMessage(Message message) {
      hook.run();
      messages.add(message);
    }

    @Override
    public void onClosed(Throwable cause) {
      closings.add(Optional.ofNullable(cause));
    }

    void send(Message message) {
      connection.join().send(message);
    }
  }

  private final End accepted = new End();
  private final End client = new End();
  private RpcServer server;
  private boolean tls;

  private void listen(Duration idleTimeout) throws IOException {
    server =
        RpcServer.start(
            LOOPBACK,
            CREDENTIALS,
            Message.class,
            Message.class,
            connection -> {
              accepted.connection.complete(connection);
              return accepted;
            },
            idleTimeout);
  }

  private void connect(RpcCredentials credentials, Duration idleTimeout) throws IOException {
    client.connection.complete(
        RpcClient.connect(
            LOOPBACK,
            server.port(),
            credentials,
            tls,
            Message.class,
            Message.class,
            client,
            idleTimeout));
  }

  private void connect() throws IOException {
    listen(PATIENT);
    connect(CREDENTIALS, PATIENT);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  /** Passes bytes on and keeps them. Once {@code tampers} is set, it flips a bit in them. */
  private static void relay(Socket from, Socket to, Queue<String> seen, AtomicBoolean tampers) {
    new Thread(
            () -> {
              try (from;
                  to) {
                byte[] bytes = new byte[1 << 16];
                for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
                  seen.add(new String(bytes, 0, count, UTF_8));
                  bytes[count - 1] ^= (byte) (tampers.get() ? 1 : 0);
                  to.getOutputStream().write(bytes, 0, count);
                }
              } catch (IOException closed) {
                // The other direction has ended.
              }
            })
        .start();
  }

  @Test
  void withoutTlsNoMessageCanBeReadOrAlteredOnItsWay() throws Exception {
    listen(PATIENT);
    Queue<String> seen = new LinkedBlockingQueue<>();
    AtomicBoolean tampers = new AtomicBoolean();
    try (ServerSocket tap = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      Future<Connection<Message>> connecting =
          ForkJoinPool.commonPool()
              .submit(
                  () ->
                      RpcClient.connect(
                          LOOPBACK,
                          tap.getLocalPort(),
                          CREDENTIALS,
                          false,
                          Message.class,
                          Message.class,
                          client,
                          PATIENT));
      Socket near = tap.accept();
      Socket far = new Socket(InetAddress.getLoopbackAddress(), server.port());
      relay(near, far, seen, tampers);
      relay(far, near, seen, tampers);
      client.connection.complete(connecting.get());
      byte[] text = "hunter2".repeat(1000).getBytes(UTF_8);

      client.send(new Bulk(List.of(text)));
      accepted.send(accepted.messages.take());
      assertThat(((Bulk) client.messages.take()).chunks()).containsExactly(text);
      assertThat(String.join("", seen)).contains("spindle-rpc").doesNotContain("hunter2");

      tampers.set(true);
      client.send(new Count(1, 1));
      assertThat(accepted.closings.take().orElseThrow())
          .hasRootCauseInstanceOf(AEADBadTagException.class);
      assertThat(accepted.messages).isEmpty();
    }
  }

  @Test
  void eachSendersMessagesArriveInOrder() throws Exception {
    connect();
    for (int sender = 0; sender < 4; sender++) {
      int id = sender;
      new Thread(
              () -> {
                for (int number = 0; number < 20_000; number++) {
                  client.send(new Count(id, number));
                }
              })
          .start();
    }

    int[] next = new int[4];
    for (int i = 0; i < 80_000; i++) {
      Count count = (Count) accepted.messages.take();
      assertThat(count.number()).isEqualTo(next[count.sender()]++);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void closingBothEndsAtOnceDeliversAllThatWasSent(boolean encrypted) throws Exception {
    tls = encrypted;
    connect();
    byte[] chunk = new byte[1_000_003];
    new Random(1).nextBytes(chunk);
    Bulk bulk = new Bulk(Collections.nCopies(30, chunk));
    List<End> ends = List.of(client, accepted);

    for (End end : ends) {
      end.send(bulk);
      end.send(new Count(0, 1));
    }
    for (End end : ends) {
      end.connection.join().close();
      end.send(new Count(0, 2));
    }

    for (End end : ends) {
      assertThat(end.closings.take()).isEmpty();
      assertThat(((Bulk) end.messages.take()).chunks())
          .hasSize(30)
          .allMatch(each -> Arrays.equals(each, chunk));
      assertThat(end.messages).containsExactly(new Count(0, 1));
    }
    server.close();
    assertThat(accepted.closings).isEmpty();
  }

  @Test
  void closingTheServerFlushesAndTellsItsClients() throws Exception {
    connect();
    accepted.send(new Count(0, 7));
    server.close();

    assertThat(client.closings.take()).isEmpty();
    assertThat(client.messages).containsExactly(new Count(0, 7));
    assertThat(accepted.closings).hasSize(1);
  }

  @Test
  void aWrongSecretNeverReachesEitherReceiver() throws IOException {
    listen(PATIENT);

    assertThatThrownBy(() -> connect(new RpcCredentials("app", "another".getBytes(UTF_8)), PATIENT))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll(LOOPBACK, "wrong secret");
    assertThat(accepted.connection).isNotDone();
    assertThat(client.closings).isEmpty();
  }

  @Test
  void aMessageBeforeTheHandshakeIsNeverDecoded() throws IOException {
    listen(PATIENT);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
      ByteBuf frame = WireFrames.writeHeader(Unpooled.buffer(), WireFrames.LAST, 9).writeZero(9);
      socket.getOutputStream().write(ByteBufUtil.getBytes(frame));

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .endsWith("does not speak a Spindle protocol");
    }
    assertThat(accepted.connection).isNotDone();
  }

  @Test
  void anotherApplicationIsRefusedEvenWithTheSecret() throws IOException {
    listen(PATIENT);

    assertThatThrownBy(() -> connect(new RpcCredentials("other", CREDENTIALS.secret()), PATIENT))
        .hasMessageContaining("other is not registered");
    assertThat(accepted.connection).isNotDone();
  }

  @Test
  void aFrameOverTheLimitEndsTheConnectionBeforeItsBodyArrives() throws Exception {
    listen(PATIENT);
    EventLoop loop = Sockets.newEventLoop("raw-client");
    try {
      new ClientHandshake(WireFrames.PROTOCOL, "app", CREDENTIALS.secret(), false, PATIENT)
          .connect(
              loop,
              Sockets.newAllocator(),
              LOOPBACK,
              server.port(),
              new ClientHandshake.Listener() {
                @Override
                public void onAuthenticated(Channel channel) {
                  var unused = channel.writeAndFlush(Unpooled.copyInt(WireFrames.MAX_FRAME_BYTES));
                }

                @Override
                public void onFailed(Throwable cause) {
                  accepted.closings.add(Optional.of(cause));
                }
              });

      assertThat(accepted.closings.take().orElseThrow()).hasMessageContaining("exceeds 65536");
    } finally {
      Sockets.stop(loop);
    }
  }

  @Test
  void aReceiverThatThrowsClosesTheConnectionWithThatCause() throws Exception {
    connect();
    RuntimeException bug = new IllegalStateException("bug");
    accepted.hook =
        () -> {
          throw bug;
        };
    client.send(new Count(0, 0));

    assertThat(accepted.closings.take()).containsSame(bug);
    assertThat(client.closings.take()).containsInstanceOf(IOException.class);
  }

  @Test
  void aQuietPeerIsKeptAndAHungOneDropped() throws Exception {
    listen(Duration.ofSeconds(1));
    connect(CREDENTIALS, PATIENT);
    assertThat(accepted.closings.poll(2, SECONDS)).isNull();

    Semaphore resume = new Semaphore(0);
    client.hook = resume::acquireUninterruptibly;
    accepted.send(new Count(0, 0));

    assertThat(accepted.closings.take().orElseThrow()).hasMessageContaining("silent for 1000 ms");
    resume.release();
  }
}
