package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Processes;
import io.spindle.it.harness.Session;
import io.spindle.it.harness.Task;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parts of the programming model that one JVM cannot test. */
class AcrossJvmsIT {
  private static final String EVERY_ROW = "40000 rows, 40000 distinct";
  private static final List<String> DIE_WITH_THEIR_EXECUTOR =
      List.of("MEMORY_ONLY", "MEMORY_ONLY_SER", "MEMORY_AND_DISK", "MEMORY_AND_DISK_SER");
  private static final List<String> OUTLIVE_IT =
      List.of(
          "DISK_ONLY",
          "OFF_HEAP",
          "DISK_ONLY_2",
          "DISK_ONLY_3",
          "MEMORY_ONLY_2",
          "MEMORY_ONLY_SER_2",
          "MEMORY_AND_DISK_2",
          "MEMORY_AND_DISK_SER_2");

  private static Session session;

  private Markers markers;

  @BeforeAll
  static void start() throws Exception {
    session =
        new Session(
            Session.onTwoNodes(Cluster.shared().submit("client"))
                .conf("spark.memory.offHeap.enabled", true)
                .conf("spark.memory.offHeap.size", "64m")
                .conf("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .conf("spark.kryo.registrator", "com.example.jobs.Shipping$Registrator"));
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  @BeforeEach
  void makeMarkers(@TempDir Path directory) {
    markers = new Markers(directory);
  }

  @Test
  void enumKeysMeetAloneAndInTuples() throws Exception {
    Session.Remote keys = session.open("Keys", markers);

    assertThat(keys.call("countEnums")).isEqualTo("[(BLUE,13333), (GREEN,13333), (RED,13334)]");
    assertThat(keys.call("countTuples"))
        .isEqualTo("[((k,(BLUE,1)),13333), ((k,(GREEN,1)),13333), ((k,(RED,1)),13334)]");
    assertThat(keys.call("joinEnums"))
        .isEqualTo("[(13333,BLUE), (13333,GREEN), (13334,RED)][13334]");
  }

  @Test
  void aKeyThatHashesAnEnumIsRefusedWithTheRemedy() throws Exception {
    assertThat(session.open("Keys", markers).call("countBeans"))
        .contains("failed:", "Keys$Paint", "hash an enum by name()");
  }

  @Test
  void oneKeyOfThreeTimesTheHeapPassesGroupByKeyAndJoin() throws Exception {
    long bytes = 1_420_000_000;

    assertThat(session.open("Keys", markers).call("oneHugeKey", bytes))
        .isEqualTo(bytes + " " + bytes);
  }

  @Test
  void everyLevelIsReadRemotelyAndOnlyUnreplicatedHeapBlocksDieWithTheirExecutor()
      throws Exception {
    Session.Remote caches = session.open("Caches", markers);
    Map<String, List<Task>> computed = new LinkedHashMap<>();
    for (String level :
        Stream.concat(DIE_WITH_THEIR_EXECUTOR.stream(), OUTLIVE_IT.stream()).toList()) {
      assertThat(caches.call("fill", level)).as(level).isEqualTo(EVERY_ROW);
      computed.put(level, markers.tasks(level));
      assertThat(caches.call("readInOneTask", level)).as(level).isEqualTo(EVERY_ROW);
      assertThat(markers.tasks(level)).as(level).hasSize(8);
    }
    assertThat(caches.call("checkpoint", Cluster.shared().newPath()))
        .isEqualTo("40000 rows, checkpointed: true");
    int beforeLoss = markers.tasks("source").size();

    Task victim = markers.tasks("source").get(0);
    victim.killExecutor();

    for (String level : computed.keySet()) {
      long lost = computed.get(level).stream().filter(task -> task.pid() == victim.pid()).count();
      assertThat(caches.call("readInOneTask", level)).as(level).isEqualTo(EVERY_ROW);
      // Serving a block to a peer may have left a copy of it on disk.
      assertThat(markers.tasks(level).size() - 8L)
          .as(level)
          .isBetween(0L, OUTLIVE_IT.contains(level) ? 0 : lost);
    }
    assertThat(caches.call("readInOneTask", "checkpoint")).isEqualTo(EVERY_ROW);
    assertThat(markers.tasks("source")).hasSize(beforeLoss);
  }

  @Test
  void aBroadcastLeavesTheDriverOnceAndIsHeldOnceByEachExecutor() throws Exception {
    int size = 40 << 20;
    Session.Remote shipping = session.open("Shipping", markers);
    session.open("Stages", markers).run("map", "fixed-keys");
    String hash = shipping.call("broadcast", size);
    List<Long> sent = new ArrayList<>();

    for (long executor : markers.tasks("map").stream().map(Task::pid).distinct().toList()) {
      long before = Processes.bytesWrittenBy(session.run().process());
      assertThat(shipping.call("readBroadcastIn", executor)).isEqualTo("[" + hash + "] in 1 copy");
      sent.add(Processes.bytesWrittenBy(session.run().process()) - before);
    }

    assertThat(sent).hasSize(2);
    assertThat(sent.get(0)).isBetween((long) size, size * 11L / 10);
    assertThat(sent.get(1)).isLessThan(size / 10);
  }

  @Test
  void addedFilesAndJarsReachRunningExecutors(@TempDir Path directory) throws Exception {
    Path file = Files.writeString(directory.resolve("note.txt"), "hello");
    Path source = Files.writeString(directory.resolve("Added.java"), "public class Added {}");
    Path jar = directory.resolve("added.jar");
    runTool("javac", source.toString());
    runTool("jar", "cf", jar.toString(), "-C", directory.toString(), "Added.class");

    assertThat(session.open("Shipping", markers).call("add", file, jar)).isEqualTo("[hello Added]");
  }

  @Test
  void aRegistratorsSerializerCarriesRecordsBetweenExecutors() throws Exception {
    assertThat(session.open("Shipping", markers).call("shuffleParcels")).isEqualTo(EVERY_ROW);
  }

  private static void runTool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
