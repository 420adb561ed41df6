package io.spindle.client.mini;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.shuffle.protocol.ServiceContract;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The shape of a mini cluster. */
final class ClusterOptions {
  private static final String SERVICE = "yarn.nodemanager.aux-services." + ServiceContract.NAME;

  @Option(names = "--nodes", paramLabel = "N", description = "NodeManagers (default 2).")
  private int nodes = 2;

  @Option(
      names = "--node-memory",
      paramLabel = "SIZE",
      description = "Memory of each node (default 4g).")
  private String nodeMemory = "4g";

  @Option(names = "--node-cores", paramLabel = "N", description = "Cores of each node (default 8).")
  private int nodeCores = 8;

  @Option(names = "--no-shuffle-service", description = "Leave Spindle's shuffle service out.")
  private boolean withoutService;

  @Option(
      names = "--check-memory",
      description = "Kill containers that outgrow their physical memory.")
  private boolean checkMemory;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Any Hadoop property of the daemons.")
  private Map<String, String> overrides = new LinkedHashMap<>();

  int nodes() {
    return nodes;
  }

  Map<String, String> hadoopProperties() {
    if (nodes < 1 || nodeCores < 1) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT, "--nodes and --node-cores must be positive.");
    }
    Setting<Bytes> flag = Setting.bytes("--node-memory", Bytes.MIB).defaultValue("0");
    String memory =
        Long.toString(new Settings(Map.of(flag.key(), nodeMemory)).get(flag).toMebibytes());
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("yarn.minicluster.yarn.nodemanager.resource.memory-mb", memory);
    properties.put("yarn.scheduler.maximum-allocation-mb", memory);
    properties.put("yarn.nodemanager.resource.cpu-vcores", Integer.toString(nodeCores));
    properties.put("yarn.scheduler.maximum-allocation-vcores", Integer.toString(nodeCores));
    if (checkMemory) {
      properties.put("yarn.minicluster.control-resource-monitoring", "true");
      properties.put("yarn.nodemanager.pmem-check-enabled", "true");
      // Otherwise the NodeManager leaves the limit to cgroups, which it has none of here.
      properties.put("yarn.nodemanager.resource.memory.enforced", "false");
      properties.put("yarn.nodemanager.container-monitor.interval-ms", "500");
    }
    if (!withoutService) {
      properties.put("yarn.nodemanager.aux-services", ServiceContract.NAME);
      properties.put(SERVICE + ".class", "io.spindle.shuffle.yarn.SpindleShuffleService");
      properties.put(
          SERVICE + ".classpath",
          Checkout.file("yarn-aux-shuffle/target/spindle-yarn-shuffle.jar").toString());
      properties.put("yarn.nodemanager.bind-host", "127.0.0.1");
    }
    properties.putAll(overrides);
    return properties;
  }
}
