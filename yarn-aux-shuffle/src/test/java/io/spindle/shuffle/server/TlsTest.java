package io.spindle.shuffle.server;

import static io.spindle.shuffle.Blocks.LOOPBACK;
import static io.spindle.shuffle.Blocks.failureOf;
import static io.spindle.shuffle.Blocks.whole;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.shuffle.Blocks;
import io.spindle.shuffle.client.BlockClient;
import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.file.BlockSlice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fetches through a relay, which sees and may change what the server sends. */
@Timeout(120)
class TlsTest {
  private static final String APP = "application_1_0001";
  private static final byte[] SECRET = "the secret".getBytes(UTF_8);

  @TempDir Path root;
  private BlockFiles files;
  private BlockServer server;
  private ServerSocket relay;
  private final ByteArrayOutputStream overheard = new ByteArrayOutputStream();

  @BeforeEach
  void start() throws IOException {
    files = new BlockFiles(List.of(root));
    server = BlockServer.start(LOOPBACK, 0, Applications.only(APP, SECRET, files));
    relay = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  @AfterEach
  void stop() throws IOException {
    relay.close();
    server.close();
    files.close();
  }

  /**
   * @param flipAt the position of a byte from the server to change, or -1
   */
  private CompletableFuture<List<byte[]>> fetch(
      BlockClient client, long flipAt, BlockSlice... slices) throws IOException {
    var fetch = client.fetch(LOOPBACK, relay.getLocalPort(), List.of(slices));
    Socket near = relay.accept();
    Socket far = new Socket(InetAddress.getLoopbackAddress(), server.port());
    new Thread(() -> pump(near, far, -1, OutputStream.nullOutputStream())).start();
    new Thread(() -> pump(far, near, flipAt, overheard)).start();
    return fetch;
  }

  private static void pump(Socket from, Socket to, long flipAt, OutputStream record) {
    try (from;
        to) {
      byte[] buffer = new byte[8192];
      long position = 0;
      for (int count; (count = from.getInputStream().read(buffer)) > 0; position += count) {
        if (flipAt >= position && flipAt < position + count) {
          buffer[(int) (flipAt - position)] ^= (byte) 1;
        }
        record.write(buffer, 0, count);
        to.getOutputStream().write(buffer, 0, count);
      }
    } catch (IOException expected) {
      // The other direction has closed both sockets.
    }
  }

  private static BlockClient client(boolean tls) {
    return new BlockClient(APP, SECRET, tls, Duration.ofSeconds(60), 0, Duration.ZERO);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void smallAndLargeBlocksArriveWholeAndCanBeOverheardOnlyWithoutTls(boolean tls) throws Exception {
    List<byte[]> parts = Blocks.write(root, "map", 100, 3_000_001, 70_000);

    try (BlockClient client = client(tls)) {
      List<byte[]> fetched =
          fetch(client, -1, whole("map", 0), whole("map", 1), whole("map", 2)).get();

      assertThat(Arrays.deepEquals(fetched.toArray(), parts.toArray())).isTrue();
    }
    for (byte[] part : parts) {
      assertThat(overheard.toString(ISO_8859_1).contains(new String(part, 0, 32, ISO_8859_1)))
          .isEqualTo(!tls);
    }
  }

  @Test
  void aCertificateThatWasChangedOnTheWayIsRefused() throws Exception {
    try (BlockClient client = client(true)) {
      assertThat(failureOf(fetch(client, 200, whole("map", 0))))
          .hasMessageContaining("wrong secret");
    }
  }

  @Test
  void aBlockThatWasChangedOnTheWayIsNotDelivered() throws Exception {
    Blocks.write(root, "map", 100_000);

    try (BlockClient client = client(true)) {
      assertThat(failureOf(fetch(client, 50_000, whole("map", 0)))).hasMessageContaining("SSL");
    }
  }
}
