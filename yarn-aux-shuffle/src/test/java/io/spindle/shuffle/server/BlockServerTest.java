package io.spindle.shuffle.server;

import static io.spindle.shuffle.Blocks.DIRECTORY;
import static io.spindle.shuffle.Blocks.LOOPBACK;
import static io.spindle.shuffle.Blocks.failureOf;
import static io.spindle.shuffle.Blocks.whole;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.spindle.shuffle.Blocks;
import io.spindle.shuffle.client.BlockClient;
import io.spindle.shuffle.client.BlockFetchException;
import io.spindle.shuffle.client.BlockFetchException.Reason;
import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.shuffle.file.OpenFileCache;
import io.spindle.shuffle.protocol.BlockProtocol;
import io.spindle.shuffle.protocol.Protocol;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class BlockServerTest {
  private static final String APP = "application_1_0001";
  private static final byte[] SECRET = "the secret".getBytes(UTF_8);

  @TempDir Path root;
  private BlockFiles files;
  private BlockServer server;
  private final BlockClient client = Blocks.client(APP, SECRET);
  private final RawClient raw = new RawClient();

  @BeforeEach
  void start() throws IOException {
    files = new BlockFiles(List.of(root), Path.of(""), new OpenFileCache(3));
    server = BlockServer.start(LOOPBACK, 0, Applications.only(APP, SECRET, files));
  }

  @AfterEach
  void stop() {
    raw.close();
    client.close();
    server.close();
    files.close();
  }

  private CompletableFuture<List<byte[]>> fetch(BlockSlice... slices) {
    return client.fetch(LOOPBACK, server.port(), List.of(slices));
  }

  private Channel rawChannel() throws Exception {
    return raw.connect(server.port(), BlockProtocol.PROTOCOL, APP, SECRET).get();
  }

  private static void assertSame(List<byte[]> actual, List<byte[]> expected) {
    assertThat(Arrays.deepEquals(actual.toArray(), expected.toArray()))
        .as("the bytes fetched")
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void concurrentFetchesOfAnySizeAreAnsweredInOrder(long seed) throws Exception {
    Random random = new Random(seed);
    List<List<byte[]>> stored = new ArrayList<>();
    for (int file = 0; file < 6; file++) {
      stored.add(
          Blocks.write(
              root,
              "map_" + file,
              random.ints(20, 0, 20).map(bits -> random.nextInt(1 << bits)).toArray()));
    }
    Map<CompletableFuture<List<byte[]>>, List<byte[]>> expectations = new LinkedHashMap<>();
    for (int fetch = 0; fetch < 5; fetch++) {
      List<BlockSlice> slices = new ArrayList<>();
      List<byte[]> expected = new ArrayList<>();
      for (int left = random.nextInt(600); left > 0; left--) {
        int file = random.nextInt(6);
        int part = random.nextInt(20);
        byte[] bytes = stored.get(file).get(part);
        int offset = random.nextInt(bytes.length + 1);
        int maxLength = random.nextInt(2 * bytes.length + 1);
        slices.add(new BlockSlice(DIRECTORY, "map_" + file, part, offset, maxLength));
        expected.add(Arrays.copyOfRange(bytes, offset, Math.min(bytes.length, offset + maxLength)));
      }
      expectations.put(client.fetch(LOOPBACK, server.port(), slices), expected);
    }

    expectations.forEach((fetch, expected) -> assertSame(fetch.join(), expected));
  }

  @Test
  void oneFetchMayHoldFarMoreSlicesThanARequest() throws Exception {
    byte[] part = Blocks.write(root, "map", 40).get(0);

    List<byte[]> answers =
        client.fetch(LOOPBACK, server.port(), Collections.nCopies(300_000, whole("map", 0))).get();

    assertSame(answers, Collections.nCopies(300_000, part));
  }

  @Test
  void anUnreadableBlockFailsOnlyItsOwnFetch() throws Exception {
    List<byte[]> parts = Blocks.write(root, "map", 500_000);
    Blocks.write(root, "cut", 500_000);
    Blocks.truncate(BlockFiles.dataFile(root.resolve(DIRECTORY), "cut"), 400_000);

    var missing = fetch(whole("map", 0), whole("gone", 0), whole("map", 0));
    var truncated = fetch(whole("cut", 0));
    var sound = fetch(whole("map", 0));

    assertThat(failureOf(missing)).hasMessageContainingAll(LOOPBACK, "gone.index is missing");
    assertThat(failureOf(missing).slice()).isEqualTo(whole("gone", 0));
    assertThat(failureOf(missing).reason()).isEqualTo(Reason.UNREADABLE_BLOCK);
    assertThat(failureOf(truncated)).hasMessageContaining("cut.data is truncated");
    assertSame(sound.get(), parts);
  }

  @Test
  void aWrongSecretOrUnknownApplicationIsRefusedAtOnce() throws Exception {
    Blocks.write(root, "map", 10);
    try (BlockClient wrong = Blocks.client(APP, "another".getBytes(UTF_8));
        BlockClient unknown = Blocks.client("application_1_0002", SECRET)) {
      BlockFetchException refused =
          failureOf(wrong.fetch(LOOPBACK, server.port(), List.of(whole("map", 0))));

      assertThat(refused).hasMessageContainingAll(LOOPBACK, "wrong secret");
      assertThat(refused.reason()).isEqualTo(Reason.REFUSED);
      assertThat(failureOf(unknown.connect(LOOPBACK, server.port())))
          .hasMessageContaining("application_1_0002 is not registered");
    }
    client.connect(LOOPBACK, server.port()).get();
  }

  @Test
  void aVersionMismatchNamesBothVersions() {
    assertThatThrownBy(
            raw.connect(server.port(), new Protocol("spindle-blocks", 99), APP, SECRET)::get)
        .hasMessageContaining("client speaks spindle-blocks/99 and the server spindle-blocks/1");
  }

  @Test
  void aRequestWithoutAHandshakeGetsOnlyARefusal() throws IOException {
    Blocks.write(root, "map", 10);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
      socket.getOutputStream().write(ByteBufUtil.getBytes(RawClient.request(DIRECTORY, "map", 1)));

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .endsWith("does not speak a Spindle protocol");
    }
  }

  @Test
  void aServerWithoutTheSecretIsNotBelievedAndNeverSeesIt() throws Exception {
    try (ServerSocket mock = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var connecting = client.connect(LOOPBACK, mock.getLocalPort());
      try (Socket socket = mock.accept()) {
        for (int type : new int[] {2, 3}) {
          socket
              .getOutputStream()
              .write(
                  ByteBuffer.allocate(39)
                      .put("SPND".getBytes(UTF_8))
                      .put((byte) type)
                      .putShort((short) 32)
                      .array());
        }

        assertThat(failureOf(connecting)).hasMessageContaining("does not hold the secret");
        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
            .contains(APP)
            .doesNotContain("the secret");
      }
    }
  }

  @Test
  void aBadRequestClosesOnlyItsOwnConnection() throws Exception {
    List<byte[]> parts = Blocks.write(root, "map", 10);
    client.connect(LOOPBACK, server.port()).get();

    for (ByteBuf bad :
        List.of(
            RawClient.request("..", "map", 1),
            RawClient.request(DIRECTORY, "../map", 1),
            RawClient.request("", "", 1),
            Unpooled.copyInt(Integer.MAX_VALUE),
            Unpooled.copyInt(4, -1))) {
      Channel channel = rawChannel();
      channel.writeAndFlush(bad).sync();
      assertThat(channel.closeFuture().await(60, SECONDS)).isTrue();
    }

    assertSame(fetch(whole("map", 0)).get(), parts);
  }

  @Test
  void clientsThatStopReadingHoldUpNobodyElse() throws Exception {
    List<byte[]> small = Blocks.write(root, "small", 60_000);
    List<byte[]> large = Blocks.write(root, "large", 4_000_000);
    // They outnumber the server's threads and buffers, and ask for over 100 GB between them.
    for (int i = 0; i < Replies.SHARED_BUFFERS * 2; i++) {
      Channel channel = rawChannel();
      channel.config().setAutoRead(false);
      channel
          .writeAndFlush(RawClient.request(DIRECTORY, i % 8 == 0 ? "large" : "small", 200))
          .sync();
    }

    assertSame(
        fetch(whole("large", 0), whole("small", 0)).get(), List.of(large.get(0), small.get(0)));
  }

  @Test
  void aFetchResumesWhenTheServerComesBack() throws Exception {
    byte[] part = Blocks.write(root, "map", 100_000).get(0);
    int port = server.port();
    try (BlockClient patient =
        new BlockClient(APP, SECRET, false, Duration.ofSeconds(60), 1000, Duration.ofMillis(20))) {
      var first = patient.fetch(LOOPBACK, port, List.of(whole("map", 0)));
      var interrupted = patient.fetch(LOOPBACK, port, Collections.nCopies(1000, whole("map", 0)));
      first.get();
      server.close();
      var whileDown = patient.fetch(LOOPBACK, port, List.of(whole("map", 0)));
      server = BlockServer.start(LOOPBACK, port, Applications.only(APP, SECRET, files));

      assertSame(interrupted.get(), Collections.nCopies(1000, part));
      assertSame(whileDown.get(), List.of(part));
    }
  }

  @Test
  void aSilentServerIsGivenUpAfterTheRetries() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
        BlockClient hasty =
            new BlockClient(APP, SECRET, false, Duration.ofMillis(50), 2, Duration.ZERO)) {
      BlockFetchException failure = failureOf(hasty.connect(LOOPBACK, silent.getLocalPort()));

      assertThat(failure)
          .hasMessageContainingAll(LOOPBACK + ":" + silent.getLocalPort(), "attempts: 3");
      assertThat(failure.reason()).isEqualTo(Reason.UNREACHABLE);
    }
  }

  @Test
  void closingTheClientFailsWhatIsUnderWay() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var connecting = client.connect(LOOPBACK, silent.getLocalPort());
      client.close();

      assertThatThrownBy(connecting::get).hasMessageContaining("client is closed");
      assertThatThrownBy(fetch(whole("map", 0))::get).hasMessageContaining("client is closed");
    }
  }
}
