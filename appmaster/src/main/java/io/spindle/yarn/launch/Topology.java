package io.spindle.yarn.launch;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.yarn.api.records.NodeReport;

/**
 * The hosts that run NodeManagers and their racks, as the ResourceManager knew them at submission.
 * Asking it once spares every process the topology script, which is slow and often not installed.
 */
public record Topology(Map<String, String> rackByHost) {
  public static Topology of(List<NodeReport> nodes) {
    Map<String, String> racks = new TreeMap<>();
    nodes.forEach(node -> racks.put(node.getNodeId().getHost(), node.getRackName()));
    return new Topology(racks);
  }

  public boolean hasSeveralRacks() {
    return rackByHost.values().stream().distinct().count() > 1;
  }
}
