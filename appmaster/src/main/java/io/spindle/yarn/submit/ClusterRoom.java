package io.spindle.yarn.submit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** The memory of a cluster's running nodes, in MiB. Cores are left out, as most schedulers do. */
public record ClusterRoom(List<Long> capacities, List<Long> free) {
  public static ClusterRoom of(YarnClient yarn) throws IOException, YarnException {
    ClusterRoom room = new ClusterRoom(new ArrayList<>(), new ArrayList<>());
    for (NodeReport node : yarn.getNodeReports(NodeState.RUNNING)) {
      Resource used = node.getUsed();
      room.capacities.add(node.getCapability().getMemorySize());
      room.free.add(
          node.getCapability().getMemorySize() - (used == null ? 0 : used.getMemorySize()));
    }
    return room;
  }

  /**
   * How many executors fit on these nodes once the ApplicationMaster has; -1 if even that does not.
   */
  public static long executorsFitting(List<Long> nodes, long master, long executor) {
    long alone = nodes.stream().mapToLong(room -> room / executor).sum();
    return nodes.stream()
        .filter(room -> room >= master)
        .mapToLong(room -> alone - room / executor + (room - master) / executor)
        .max()
        .orElse(-1);
  }

  @Override
  public String toString() {
    return "%d MiB of %d are free on %d nodes, at most %d on one"
        .formatted(
            free.stream().mapToLong(Long::longValue).sum(),
            capacities.stream().mapToLong(Long::longValue).sum(),
            free.size(),
            free.stream().mapToLong(Long::longValue).max().orElse(0));
  }
}
