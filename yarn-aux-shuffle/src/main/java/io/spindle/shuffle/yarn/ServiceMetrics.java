package io.spindle.shuffle.yarn;

import static org.apache.hadoop.metrics2.lib.Interns.info;

import io.spindle.shuffle.file.OpenFileCache;
import io.spindle.shuffle.server.BlockServer;
import io.spindle.shuffle.server.Traffic;
import io.spindle.shuffle.server.Traffic.Count;
import org.apache.hadoop.metrics2.MetricsCollector;
import org.apache.hadoop.metrics2.MetricsSource;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/** Publishes the service's figures through the NodeManager's metrics system, and so over JMX. */
final class ServiceMetrics implements MetricsSource {
  private static final String NAME = "SpindleShuffle";

  private final BlockServer server;
  private final Registry applications;
  private final OpenFileCache openFiles;

  ServiceMetrics(BlockServer server, Registry applications, OpenFileCache openFiles) {
    this.server = server;
    this.applications = applications;
    this.openFiles = openFiles;
  }

  void publish() {
    DefaultMetricsSystem.instance().register(NAME, "Spindle's shuffle service", this);
  }

  /** Frees the name, since a manifest can have the service loaded again. */
  void withdraw() {
    DefaultMetricsSystem.instance().unregisterSource(NAME);
  }

  @Override
  public void getMetrics(MetricsCollector collector, boolean all) {
    Traffic traffic = server.traffic();
    collector
        .addRecord(NAME)
        .setContext("yarn")
        .addGauge(info("Applications", "Applications that are registered"), applications.size())
        .addGauge(info("Connections", "Open connections"), server.connectionCount())
        .addGauge(info("OpenFiles", "Block files that are kept open"), openFiles.size())
        .addCounter(
            info("SlicesServed", "Slices of blocks that were served"),
            traffic.get(Count.SLICES_SERVED))
        .addCounter(
            info("BytesServed", "The bytes of those slices"), traffic.get(Count.BYTES_SERVED))
        .addCounter(
            info("SlicesFailed", "Slices whose file could not be read"),
            traffic.get(Count.SLICES_FAILED))
        .addCounter(
            info("ConnectionsTurnedAway", "Connections over the limit"),
            traffic.get(Count.CONNECTIONS_TURNED_AWAY))
        .addCounter(
            info("ConnectionsDropped", "Connections closed for stalling or a bad request"),
            traffic.get(Count.CONNECTIONS_DROPPED));
  }
}
