package io.spindle.shuffle.server;

import static io.spindle.shuffle.Blocks.LOOPBACK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import io.netty.channel.Channel;
import io.spindle.shuffle.Blocks;
import io.spindle.shuffle.client.BlockClient;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.shuffle.file.OpenFileCache;
import io.spindle.shuffle.protocol.BlockProtocol;
import io.spindle.shuffle.protocol.ServiceContract;
import io.spindle.shuffle.yarn.SpindleShuffleService;
import java.io.BufferedReader;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.api.ApplicationInitializationContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The service stays within a small NodeManager's means under a load far larger than they are. */
@Timeout(300)
class FloodTest {
  private static final ApplicationId APPLICATION = ApplicationId.newInstance(1, 1);
  private static final byte[] SECRET = "secret".getBytes(UTF_8);
  private static final int FILES = 2_000;
  private static final int PARTS = 500;
  private static final int STALLED_CLIENTS = 200;

  @Test
  void aMillionSmallBlocksAreServedFrom128MegabytesWhileOtherClientsStopReading(@TempDir Path disk)
      throws Exception {
    Path root = disk.resolve("usercache/etl/appcache/" + APPLICATION);
    int[] lengths = new int[PARTS];
    Arrays.fill(lengths, 40);
    long expected = 0;
    for (int file = 0; file < FILES; file++) {
      expected += digest(Blocks.write(root, "map_" + file, lengths));
    }
    Blocks.write(root, "wide", 60_000);
    Process host =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:MaxDirectMemorySize=64m",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Host.class.getName(),
                disk.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (BufferedReader reports = host.inputReader();
        RawClient stalled = new RawClient();
        BlockClient client = Blocks.client(APPLICATION.toString(), SECRET)) {
      int port = Integer.parseInt(reports.readLine());
      for (int i = 0; i < STALLED_CLIENTS; i++) {
        stopReading(
            stalled.connect(port, BlockProtocol.PROTOCOL, APPLICATION.toString(), SECRET).get());
      }

      assertThat(fetchEverything(client, port)).isEqualTo(expected);

      host.getOutputStream().close();
      assertThat(Long.parseLong(reports.readLine()))
          .as("peak descriptors")
          .isLessThan(OpenFileCache.DEFAULT_CAPACITY + 2 * STALLED_CLIENTS + 200);
      assertThat(host.waitFor()).isZero();
    } finally {
      host.destroyForcibly();
    }
  }

  /** Asks for 240 MB, none of which it will take. */
  private static void stopReading(Channel channel) {
    channel.config().setAutoRead(false);
    for (int request = 0; request < 20; request++) {
      var unused = channel.writeAndFlush(RawClient.request(Blocks.DIRECTORY, "wide", 200));
    }
  }

  /**
   * As reduce tasks would, except that each asks for a few parts, so that files are opened again
   * and again.
   */
  private static long fetchEverything(BlockClient client, int port) throws Exception {
    long digest = 0;
    for (int first = 0; first < PARTS; first += 25) {
      List<BlockSlice> slices = new ArrayList<>();
      for (int file = 0; file < FILES; file++) {
        for (int part = first; part < first + 25; part++) {
          slices.add(Blocks.whole("map_" + file, part));
        }
      }
      digest += digest(client.fetch(LOOPBACK, port, slices).get());
    }
    return digest;
  }

  private static long digest(List<byte[]> blocks) {
    return blocks.stream().mapToLong(Arrays::hashCode).sum();
  }

  /**
   * Stands in for the NodeManager. Prints its port and, when its input ends, its most open
   * descriptors.
   */
  static final class Host {
    public static void main(String[] args) throws Exception {
      Configuration conf = new Configuration(false);
      conf.set(YarnConfiguration.NM_ADDRESS, LOOPBACK + ":0");
      conf.set(YarnConfiguration.NM_LOCAL_DIRS, args[0]);
      try (SpindleShuffleService service = new SpindleShuffleService()) {
        service.init(conf);
        service.start();
        service.initializeApplication(
            new ApplicationInitializationContext(
                "etl", APPLICATION, ServiceContract.serviceData(SECRET)));
        System.out.println(ServiceContract.port(ByteBuffer.wrap(service.getMetaData().array())));
        FutureTask<Integer> end = new FutureTask<>(System.in::read);
        new Thread(end).start();
        long peak = 0;
        while (!end.isDone()) {
          peak =
              Math.max(
                  peak,
                  ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                      .getOpenFileDescriptorCount());
          Thread.sleep(20);
        }
        System.out.println(peak);
      }
    }
  }
}
