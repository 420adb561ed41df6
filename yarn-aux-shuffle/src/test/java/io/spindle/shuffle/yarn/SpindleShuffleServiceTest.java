package io.spindle.shuffle.yarn;

import static io.spindle.shuffle.Blocks.LOOPBACK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.ByteBufUtil;
import io.spindle.shuffle.Blocks;
import io.spindle.shuffle.client.BlockClient;
import io.spindle.shuffle.protocol.ServiceContract;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.metrics2.MetricsRecord;
import org.apache.hadoop.metrics2.impl.MetricsCollectorImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.api.ApplicationInitializationContext;
import org.apache.hadoop.yarn.server.api.ApplicationTerminationContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SpindleShuffleServiceTest {
  private static final ApplicationId FIRST = ApplicationId.newInstance(1, 1);
  private static final ApplicationId SECOND = ApplicationId.newInstance(1, 2);

  @TempDir Path node;
  @TempDir Path recovery;
  private final Configuration conf = new Configuration(false);
  private final List<SpindleShuffleService> services = new ArrayList<>();

  @BeforeEach
  void configure() {
    conf.set(YarnConfiguration.NM_ADDRESS, LOOPBACK + ":0");
    conf.set(
        YarnConfiguration.NM_LOCAL_DIRS,
        node.resolve("disk0") + ", file://" + node.resolve("disk1"));
  }

  @AfterEach
  void stopAll() {
    services.forEach(SpindleShuffleService::stop);
  }

  private SpindleShuffleService start(boolean recover) {
    SpindleShuffleService service = new SpindleShuffleService();
    services.add(service);
    if (recover) {
      service.setRecoveryPath(new org.apache.hadoop.fs.Path(recovery.toUri()));
    }
    service.init(conf);
    service.start();
    return service;
  }

  private static int port(SpindleShuffleService service) {
    return ServiceContract.port(ByteBuffer.wrap(service.getMetaData().array()));
  }

  private static byte[] secret(ApplicationId id) {
    return ("secret " + id.getId()).getBytes(UTF_8);
  }

  private static void register(SpindleShuffleService service, ApplicationId id, byte[] secret) {
    service.initializeApplication(
        new ApplicationInitializationContext("etl", id, ServiceContract.serviceData(secret)));
  }

  private byte[] writeOutput(ApplicationId id) throws IOException {
    return Blocks.write(
            node.resolve("disk1/usercache/etl/appcache/" + id), "map_" + id.getId(), 100)
        .get(0);
  }

  /** Fetches, as {@code caller}, the block that {@code owner} wrote. */
  private static byte[] fetch(int port, ApplicationId caller, byte[] secret, ApplicationId owner)
      throws Exception {
    try (BlockClient client = Blocks.client(caller.toString(), secret)) {
      return client
          .fetch(LOOPBACK, port, List.of(Blocks.whole("map_" + owner.getId(), 0)))
          .get()
          .get(0);
    }
  }

  private static byte[] fetch(int port, ApplicationId id) throws Exception {
    return fetch(port, id, secret(id), id);
  }

  @Test
  void stateAndBlockIndexesOfFormat1AreServed() throws Exception {
    Path blocks =
        Files.createDirectories(
            node.resolve("disk0/usercache/etl/appcache/" + FIRST).resolve(Blocks.DIRECTORY));
    copyReleased(FIRST + ".app", recovery);
    copyReleased("map_1.index", blocks);
    copyReleased("map_1.data", blocks);

    int port = port(start(true));

    try (BlockClient client = Blocks.client(FIRST.toString(), secret(FIRST))) {
      assertThat(
              client
                  .fetch(
                      LOOPBACK,
                      port,
                      List.of(
                          Blocks.whole("map_1", 0),
                          Blocks.whole("map_1", 1),
                          Blocks.whole("map_1", 2)))
                  .get())
          .extracting(part -> new String(part, UTF_8))
          .containsExactly("first", "", "and third");
    }
  }

  @Test
  void aPortOfFormat1IsRemembered() throws Exception {
    copyReleased("port", recovery);

    assertThat(new RecoveryStore(recovery).loadPort()).isEqualTo(47_337);
  }

  private void copyReleased(String name, Path directory) throws IOException {
    try (InputStream sample = getClass().getResourceAsStream("/released/" + name)) {
      Files.copy(sample, directory.resolve(name));
    }
  }

  @Test
  void anApplicationReadsItsOwnBlocksAndNoOthers() throws Exception {
    SpindleShuffleService service = start(false);
    byte[] output = writeOutput(FIRST);
    register(service, FIRST, secret(FIRST));
    register(service, SECOND, secret(SECOND));

    assertThat(fetch(port(service), FIRST)).isEqualTo(output);
    assertThatThrownBy(() -> fetch(port(service), SECOND, secret(SECOND), FIRST))
        .hasMessageContaining("is missing");
    assertThatThrownBy(() -> fetch(port(service), FIRST, secret(SECOND), FIRST))
        .hasMessageContaining("wrong secret");
  }

  @Test
  void itsFiguresAreAmongTheNodeManagersMetricsUntilItStops() throws Exception {
    DefaultMetricsSystem.initialize("NodeManager");
    try {
      SpindleShuffleService service = start(false);
      writeOutput(FIRST);
      register(service, FIRST, secret(FIRST));
      fetch(port(service), FIRST);
      assertThatThrownBy(() -> fetch(port(service), FIRST, secret(FIRST), SECOND))
          .hasMessageContaining("is missing");
      MBeanServer jmx = ManagementFactory.getPlatformMBeanServer();
      ObjectName name = new ObjectName("Hadoop:service=NodeManager,name=SpindleShuffle");

      // Read from the source, as JMX shows figures that are up to ten seconds old.
      MetricsCollectorImpl collector = new MetricsCollectorImpl();
      DefaultMetricsSystem.instance().getSource("SpindleShuffle").getMetrics(collector, true);
      assertThat(((MetricsRecord) collector.getRecords().get(0)).metrics())
          .extracting(metric -> metric.name() + "=" + metric.value())
          .contains("Applications=1", "SlicesServed=1", "BytesServed=100", "SlicesFailed=1");
      assertThat(jmx.isRegistered(name)).isTrue();
      service.stop();
      assertThat(jmx.isRegistered(name)).isFalse();
    } finally {
      DefaultMetricsSystem.shutdown();
    }
  }

  @Test
  void twoServicesInOneJvmShareNothing() throws Exception {
    SpindleShuffleService one = start(false);
    SpindleShuffleService other = start(false);
    byte[] output = writeOutput(FIRST);
    register(one, FIRST, secret(FIRST));

    assertThatThrownBy(() -> fetch(port(other), FIRST)).hasMessageContaining("not registered");
    other.stop();
    assertThat(fetch(port(one), FIRST)).isEqualTo(output);
  }

  @Test
  void aRestartComesBackOnTheSamePortWithTheLatestSecrets() throws Exception {
    SpindleShuffleService before = start(true);
    byte[] output = writeOutput(FIRST);
    register(before, FIRST, "first attempt".getBytes(UTF_8));
    register(before, FIRST, secret(FIRST));
    int port = port(before);
    before.stop();

    assertThat(port(start(true))).isEqualTo(port);
    assertThat(fetch(port, FIRST)).isEqualTo(output);
    assertThat(Files.getPosixFilePermissions(stateOf(FIRST)))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  private Path stateOf(ApplicationId id) {
    return recovery.resolve(id + ".app");
  }

  @Test
  void stateOfFormatOneStaysReadable() throws Exception {
    byte[] output = writeOutput(FIRST);
    Files.write(
        stateOf(FIRST),
        ByteBufUtil.decodeHexDump(
            "535052530000000100126170706c69636174696f6e5f315f30303031000365746c00087365637265742031c403d006"));

    assertThat(fetch(port(start(true)), FIRST)).isEqualTo(output);
  }

  @Test
  void anApplicationThatEndedIsForgottenEvenIfTheServiceWasDown() throws Exception {
    SpindleShuffleService service = start(true);
    writeOutput(FIRST);
    register(service, FIRST, secret(FIRST));
    register(service, SECOND, secret(SECOND)); // It has no directory, as after YARN's clean-up.

    service.stopApplication(new ApplicationTerminationContext(FIRST));
    assertThatThrownBy(() -> fetch(port(service), FIRST)).hasMessageContaining("not registered");
    service.stop();
    start(true);

    assertThat(recovery.toFile().list()).containsExactly("port");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void damagedStateCostsOnlyWhatItHeld(long seed) throws Exception {
    SpindleShuffleService before = start(true);
    writeOutput(FIRST);
    byte[] output = writeOutput(SECOND);
    register(before, FIRST, secret(FIRST));
    register(before, SECOND, secret(SECOND));
    before.stop();
    Random random = new Random(seed);
    for (Path file : List.of(stateOf(FIRST), recovery.resolve("port"))) {
      byte[] bytes = Files.readAllBytes(file);
      int at = random.nextInt(bytes.length);
      bytes[at] = (byte) ~bytes[at];
      Files.write(file, seed % 2 == 0 ? bytes : Arrays.copyOf(bytes, at));
    }

    int port = port(start(true));

    assertThat(fetch(port, SECOND)).isEqualTo(output);
    assertThatThrownBy(() -> fetch(port, FIRST)).hasMessageContaining("not registered");
  }

  @Test
  void theServiceStartsWhenItsLastPortIsTaken() {
    int taken = port(start(true));

    assertThat(port(start(true))).isNotEqualTo(taken);
  }

  @Test
  void aConfiguredPortIsUsedOrTheStartFails() {
    SpindleShuffleService holder = start(false);
    int port = port(holder);
    conf.setInt(SpindleShuffleService.PORT_KEY, port);
    assertThatThrownBy(() -> start(false))
        .hasMessageContaining("Cannot listen on " + LOOPBACK + ":" + port);

    holder.stop();
    assertThat(port(start(false))).isEqualTo(port);

    conf.set(SpindleShuffleService.PORT_KEY, "70000");
    assertThatThrownBy(() -> start(false))
        .hasMessageContaining("spindle.shuffle.service.port is '70000'");
  }
}
